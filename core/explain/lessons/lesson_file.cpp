#include "core/explain/lessons/lesson_file.h"

#include <QColor>
#include <QRegularExpression>

#include "core/document/setting_options.h"
#include "core/project/project_file.h"
#include "core/project/stored_goals.h"
#include "core/project/stored_request.h"
#include "core/sources/loading/load_source.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

constexpr int lessonVersion = 1;
const QStringList viewNames = {"pictures", "bars", "counts", "blend", "entropy"};
const QStringList strideNames = {"removal", "wave", "choice"};

QString wordsIn(const JsonField& field) {
    return field.exists() ? QCoreApplication::translate("lessons", field.text().toUtf8())
                          : QString();
}

Pin pinIn(const JsonField& field, const Model& model) {
    return field.named([&](const QString& name) { return pinNamed(name, model); },
                       Text::tr("the name of one of the source's tiles"));
}

Point cellIn(const JsonField& field, Extent size) {
    return {field[u"x"].integer(0, size.width - 1), field[u"y"].integer(0, size.height - 1)};
}

QImage readSample(const JsonField& field) {
    QList<QRgb> colours;
    for (const JsonField& colour : field[u"colours"].items()) colours << colour.colour();
    const std::vector<JsonField> rows = field[u"rows"].items();
    const qsizetype width = rows.empty() ? 0 : rows.front().text().size();
    if (width == 0 || width > maxDrawnSide || rows.size() > maxDrawnSide)
        field[u"rows"].reject(Text::tr("1 to %1 rows of as many digits").arg(maxDrawnSide));
    QImage sketch(int(width), int(rows.size()), QImage::Format_ARGB32);
    forEachPoint({sketch.width(), sketch.height()}, [&](Point at) {
        const QString row = rows[at.y].text();
        const int digit = row.size() == width ? row[at.x].digitValue() : -1;
        if (digit < 0 || digit >= colours.size())
            rows[at.y].reject(Text::tr("%1 digits, each below %2").arg(width).arg(colours.size()));
        sketch.setPixel(at.x, at.y, colours[digit]);
    });
    return sketch;
}

Lesson readRules(const JsonField& root, const QDir& folder, Job& job) {
    const JsonField source = root[u"source"];
    const JsonField sample = root[u"sample"];
    const QString name = source.exists() ? source.text() : builtInNames().front();
    const QString location = builtInNames().contains(name) ? name : readPath(source, folder);
    Lesson lesson =
        lessonOn(isProjectName(location) ? loadGenerator(location, job)
                                         : Generator(loadSource(requestFor(location), job)));
    if (!sample.exists()) return lesson;
    lesson.learn(readSample(sample),
                 {sample[u"pattern"].integer(1, maxPatternSize), sample[u"symmetry"].integer(1, 8),
                  sample[u"wrapInput"].flag()},
                 job);
    lesson.runs = {{}};
    return lesson;
}

void readSetUp(const JsonField& root, Generator& generator) {
    Settings& settings = generator.settings;
    settings.resize({root[u"width"].integer(1, maxLessonSide),
                     root[u"height"].integer(1, maxLessonSide), settings.size.depth});
    readStoredOptions(root, settings);
    const Model& model = generator.source->model;
    for (const JsonField& pin : root[u"pins"].itemsIfAny())
        settings.setPin(cellIn(pin, settings.size), pinIn(pin[u"tile"], model));
    if (root[u"border"].exists())
        for (const Direction side : model.rules.directions())
            settings.border[index(side)] = pinIn(root[u"border"], model);
    RuleEdits edits = generator.ruleEdits;
    for (const JsonField& weight : root[u"weights"].itemsIfAny()) {
        const CellConstraint named{.pin = pinIn(weight[u"tile"], model)};
        for (std::size_t i = 0; i < model.rules.stateCount(); ++i)
            if (named.isMetBy(model, model.tileOf(stateAt(i))))
                edits.setWeight(model, stateAt(i), weight[u"weight"].number(0, 1e9));
    }
    generator.setRuleEdits(edits);
}

Approach readApproach(const JsonField& run, Approach approach) {
    Settings own{.order = approach.order, .coherence = approach.coherence};
    readStoredOptions(run, own);
    approach.order = own.order;
    approach.coherence = own.coherence;
    if (run[u"remedy"].exists())
        approach.method.remedy = Remedy(run[u"remedy"].oneOf(remedyNames()));
    if (run[u"neighboursOnly"].exists() && run[u"neighboursOnly"].flag())
        approach.method.reach = Reach::Neighbours;
    return approach;
}

void readRuns(const JsonField& root, Lesson& lesson) {
    if (root[u"view"].exists()) lesson.view = WaveView(root[u"view"].oneOf(viewNames));
    if (root[u"step"].exists()) lesson.stride = Stride(1 + root[u"step"].oneOf(strideNames));
    if (!root[u"runs"].exists()) return;
    const Approach usual = std::exchange(lesson.runs, {}).front();
    for (const JsonField& run : root[u"runs"].items())
        lesson.runs.push_back(readApproach(run, usual));
    if (lesson.runs.empty() || lesson.runs.size() > 2)
        root[u"runs"].reject(Text::tr("a list of 1 to %1").arg(2));
}

std::string cellText(Point cell, JsonMembers more = {}) {
    more.insert(more.begin(), {{"x", std::to_string(cell.x)}, {"y", std::to_string(cell.y)}});
    return jsonObject(more);
}

std::string sampleText(const QImage& sketch, const PatternOptions& options) {
    QList<QRgb> colours;
    std::vector<std::string> names;
    std::vector<std::string> rows;
    for (int y = 0; y < sketch.height(); ++y) {
        QString row;
        for (int x = 0; x < sketch.width(); ++x) {
            const QRgb colour = sketch.pixel(x, y);
            if (!colours.contains(colour)) {
                colours << colour;
                names.push_back(jsonString(QColor::fromRgba(colour).name(
                    qAlpha(colour) == 255 ? QColor::HexRgb : QColor::HexArgb)));
            }
            row += QString::number(colours.indexOf(colour));
        }
        rows.push_back(jsonString(row));
    }
    return jsonObject({{"pattern", std::to_string(options.size)},
                       {"symmetry", std::to_string(options.symmetry)},
                       {"wrapInput", jsonFlag(options.wrapInput)},
                       {"colours", jsonList(names)},
                       {"rows", jsonLines(rows)}});
}

bool needsProject(const Lesson& lesson) {
    const Generator& generator = lesson.generator;
    const std::array<Pin, 6>& border = generator.settings.border;
    const bool hasOneBorder = std::count(border.begin(), border.begin() + 4, border.front()) == 4;
    return (generator.source->kind != SourceKind::BuiltIn && lesson.sample.isNull()) ||
           !generator.ruleEdits.pairs.empty() || !generator.source->request.pictures.isEmpty() ||
           (generator.model->window > 1 && !generator.ruleEdits.empty()) || !hasOneBorder ||
           generator.settings.outline.hasCells() || generator.settings.sketch.hasCells() ||
           !storedGoalsOf(generator.settings).empty();
}

JsonMembers ownRulesOf(const Lesson& lesson) {
    const Generator& generator = lesson.generator;
    std::vector<std::string> weights;
    for (const auto& [state, weight] : generator.ruleEdits.weights)
        weights.push_back(jsonObject(
            {{"tile", jsonString(nameOf(Pin{generator.model->tileOf(state)}, *generator.model))},
             {"weight", jsonNumber(weight)}}));
    std::vector<std::string> pins;
    generator.settings.pins.forEachSet([&](Point cell, Pin pin) {
        pins.push_back(cellText(cell, {{"tile", jsonString(nameOf(pin, *generator.model))}}));
    });
    JsonMembers members = {{"source", jsonString(generator.source->request.location)},
                           {"weights", jsonLines(weights)},
                           {"pins", jsonLines(pins)}};
    if (const Pin border = generator.settings.border.front())
        members.emplace_back("border", jsonString(nameOf(border, *generator.model)));
    if (!lesson.sample.isNull())
        members.front() = {"sample", sampleText(lesson.sample, generator.source->request.patterns)};
    return members;
}

JsonMembers stepsOf(const Lesson& lesson) {
    std::vector<std::string> items;
    if (lesson.isOnLand) {
        std::ranges::transform(lesson.dabs, std::back_inserter(items),
                               [](Point cell) { return cellText(cell); });
        return {{"bits", lesson.numbering == Numbering::EightBit ? "8" : "4"},
                {"land", jsonLines(items)}};
    }
    for (const Approach& run : lesson.runs)
        items.push_back(
            jsonObject({{"order", jsonString(nameOf(run.order))},
                        {"coherence", jsonNumber(run.coherence)},
                        {"remedy", jsonString(remedyNames()[int(run.method.remedy)])},
                        {"neighboursOnly", jsonFlag(run.method.reach == Reach::Neighbours)}}));
    return {{"view", jsonString(viewNames[int(lesson.view)])},
            {"step", jsonString(strideNames[int(lesson.stride) - 1])},
            {"runs", jsonLines(items)}};
}

}  // namespace

bool isLessonName(const QString& path) {
    return path.endsWith(u".lesson", Qt::CaseInsensitive);
}

QStringList builtInLessons() {
    return QDir(":/lessons")
        .entryList({}, QDir::Files, QDir::Name)
        .replaceInStrings(QRegularExpression("^"), ":/lessons/");
}

QString titleOfLesson(const QString& path) {
    return wordsIn(JsonField::read(path)[u"title"]);
}

Lesson loadLesson(const QString& path, Job& job) {
    const JsonField root = JsonField::read(path);
    root.requireFormat("tilewave-lesson", lessonVersion);
    Lesson lesson = readRules(root, QFileInfo(path).absoluteDir(), job);
    lesson.title = wordsIn(root[u"title"]);
    for (const JsonField& paragraph : root[u"text"].itemsIfAny()) lesson.text << wordsIn(paragraph);
    lesson.question = wordsIn(root[u"question"]);
    lesson.answer = wordsIn(root[u"answer"]);
    readSetUp(root, lesson.generator);
    readRuns(root, lesson);
    if (!root[u"land"].exists()) return lesson;

    lesson.isOnLand = true;
    for (const JsonField& dab : root[u"land"].items())
        lesson.dabs.push_back(cellIn(dab, lesson.generator.settings.size));
    if (root[u"bits"].equals(8)) lesson.numbering = Numbering::EightBit;
    return lesson;
}

void saveLesson(const QString& path, const Lesson& lesson, Job& job) {
    const Settings& settings = lesson.generator.settings;
    const QString beside = path + ".tilewave";
    std::vector<std::string> paragraphs;
    std::ranges::transform(lesson.text, std::back_inserter(paragraphs), jsonString);
    JsonMembers members = {{"format", jsonString("tilewave-lesson")},
                           {"version", std::to_string(lessonVersion)},
                           {"title", jsonString(lesson.title)},
                           {"text", jsonLines(paragraphs)},
                           {"question", jsonString(lesson.question)},
                           {"answer", jsonString(lesson.answer)},
                           {"width", std::to_string(settings.size.width)},
                           {"height", std::to_string(settings.size.height)}};
    const bool isApart = needsProject(lesson);
    const JsonMembers rules =
        isApart ? JsonMembers{{"source", jsonString(QFileInfo(beside).fileName())}}
                : ownRulesOf(lesson);
    for (const JsonMembers& part : {storedOptionsOf(settings), rules, stepsOf(lesson)})
        members.insert(members.end(), part.begin(), part.end());
    writeTogether(isApart ? QStringList{beside, path} : QStringList{path}, [&](OutputFile& file) {
        if (file.path() == beside) return writeProject(file, Project(lesson.generator), job);
        file.write('{' + jsonSections(members) + "}\n");
    });
}

}  // namespace tilewave
