#include "core/explain/lessons/lesson_file.h"

#include <numeric>

#include <QColor>
#include <QRegularExpression>

#include "core/document/setting_options.h"
#include "core/engine/map/footprint.h"
#include "core/explain/lessons/lesson_names.h"
#include "core/files/input_error.h"
#include "core/project/project_file.h"
#include "core/project/stored_request.h"
#include "core/sources/loading/load_source.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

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

Script readChoices(const JsonField& list, const Generator& generator) {
    const Model& model = *generator.model;
    const Extent cells = Footprint(generator.settings.lattice(), model.window).solved().extent;
    Script script;
    for (const JsonField& choice : list.itemsIfAny()) {
        Point cell = cellIn(choice, cells);
        if (choice[u"z"].exists()) cell.z = choice[u"z"].integer(0, cells.depth - 1);
        ForcedChoice& forced = script[choice[u"choice"].integer(1, latestChoice) - 1];
        forced.cell = cells.cellAt(cell);
        if (model.window > 1 && choice[u"pattern"].exists())
            forced.state =
                stateAt(choice[u"pattern"].integer(1, int(model.rules.stateCount())) - 1);
        if (model.window == 1 && choice[u"tile"].exists())
            forced.state = stateAt(index(pinIn(choice[u"tile"], model).tile));
    }
    return script;
}

Approach readApproach(const JsonField& run, Approach approach, const Generator& generator) {
    approach.choices = readChoices(run[u"choices"], generator);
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
        lesson.runs.push_back(readApproach(run, usual, lesson.generator));
    if (lesson.runs.empty() || lesson.runs.size() > 2)
        root[u"runs"].reject(Text::tr("a list of 1 to %1").arg(2));
}

Question readQuestion(const JsonField& field) {
    if (!field[u"ask"].exists()) return {wordsIn(field[u"text"]), wordsIn(field[u"answer"])};
    const auto counted = [&](QStringView key, int most) {
        return field[key].exists() ? field[key].integer(1, most) : 1;
    };
    return {.task = Task{Task::Kind(field[u"ask"].oneOf(taskNames)),
                         std::size_t(counted(u"choice", latestChoice) - 1),
                         counted(u"distance", maxLessonSide)},
            .run = std::size_t(counted(u"run", 2) - 1)};
}

/// How many single letters must be added, dropped or changed to make one word the other.
qsizetype editDistance(const QString& one, const QString& other) {
    std::vector<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : one) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= other.size(); ++i) {
            const qsizetype changed =
                diagonal + qsizetype(letter.toLower() != other[i - 1].toLower());
            diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

/// A warning for each field that nothing reads, with the known one that is most like it.
QStringList misspellingsIn(const JsonField& root) {
    constexpr qsizetype mostWarnings = 20;
    QStringList warnings;
    const auto check = [&](const JsonField& object, const QString& names) {
        const QStringList known = names.split(u' ');
        for (const QString& key : object.keysIfAny()) {
            if (known.contains(key) || warnings.size() == mostWarnings) continue;
            const QString nearest = std::ranges::min(
                known, {}, [&](const QString& name) { return editDistance(key.left(40), name); });
            warnings
                << Text::tr(
                       "%1: A lesson has no field \"%2\", so it is ignored. Did you mean \"%3\"?")
                       .arg(Place{root.path()}.text(), object[key].name(), nearest);
        }
    };
    const auto checkEach = [&](const JsonField& list, const QString& names) {
        for (const JsonField& item : list.itemsIfAny()) check(item, names);
    };
    QString own =
        "format version title text question answer questions source sample width height weights "
        "pins border runs view step land bits";
    for (const SettingOption& option : settingOptions()) own += u' ' + QString(option.key);
    check(root, own);
    check(root[u"sample"], "pattern symmetry wrapInput colours rows");
    checkEach(root[u"questions"], "text answer ask choice distance run");
    checkEach(root[u"weights"], "tile weight");
    checkEach(root[u"pins"], "x y tile");
    checkEach(root[u"land"], "x y");
    checkEach(root[u"runs"], "order coherence remedy neighboursOnly choices");
    for (const JsonField& run : root[u"runs"].itemsIfAny())
        checkEach(run[u"choices"], "choice x y z tile pattern");
    return warnings;
}

}  // namespace

bool isLessonName(const QString& path) {
    return path.endsWith(u".lesson", Qt::CaseInsensitive);
}

QStringList courseIn(const QString& folder) {
    QStringList names = QDir(folder).entryList({"*.lesson"}, QDir::Files);
    // Numbers at the start of names count as numbers, so that 10 follows 9.
    std::ranges::sort(names, {}, [](const QString& name) {
        static const QRegularExpression number("^[0-9]*");
        return std::pair(number.match(name).captured().toULongLong(), name.toCaseFolded());
    });
    for (QString& name : names) name = QDir(folder).filePath(name);
    return names;
}

QStringList builtInLessons() {
    return courseIn(":/lessons");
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
    if (const Question only{wordsIn(root[u"question"]), wordsIn(root[u"answer"])};
        only != Question())
        lesson.questions.push_back(only);
    for (const JsonField& question : root[u"questions"].itemsIfAny())
        lesson.questions.push_back(readQuestion(question));
    lesson.warnings = misspellingsIn(root);
    readSetUp(root, lesson.generator);
    readRuns(root, lesson);
    if (!root[u"land"].exists()) return lesson;

    lesson.isOnLand = true;
    for (const JsonField& dab : root[u"land"].items())
        lesson.dabs.push_back(cellIn(dab, lesson.generator.settings.size));
    if (root[u"bits"].equals(8)) lesson.numbering = Numbering::EightBit;
    return lesson;
}

}  // namespace tilewave
