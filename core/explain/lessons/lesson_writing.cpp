#include <QColor>

#include "core/document/setting_options.h"
#include "core/explain/lessons/lesson_file.h"
#include "core/explain/lessons/lesson_names.h"
#include "core/project/project_file.h"
#include "core/project/stored_goals.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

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

std::string choicesText(const Script& choices, const Generator& generator) {
    const Model& model = *generator.model;
    const Extent cells = Footprint(generator.settings.lattice(), model.window).solved().extent;
    return jsonLines(choices, [&](const auto& choice) {
        const auto& [number, forced] = choice;
        const Point cell = cells.pointOf(forced.cell.value_or(0));
        JsonMembers members = {{"choice", std::to_string(number + 1)}};
        if (model.is3d()) members.emplace_back("z", std::to_string(cell.z));
        if (forced.state != StateId::None && model.window > 1)
            members.emplace_back("pattern", std::to_string(index(forced.state) + 1));
        else if (forced.state != StateId::None)
            members.emplace_back("tile",
                                 jsonString(nameOf(Pin{model.tileOf(forced.state)}, model)));
        return cellText(cell, members);
    });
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
                        {"neighboursOnly", jsonFlag(run.method.reach == Reach::Neighbours)},
                        {"choices", choicesText(run.choices, lesson.generator)}}));
    return {{"view", jsonString(viewNames[int(lesson.view)])},
            {"step", jsonString(strideNames[int(lesson.stride) - 1])},
            {"runs", jsonLines(items)}};
}

std::string questionText(const Question& question) {
    if (!question.task)
        return jsonObject(
            {{"text", jsonString(question.text)}, {"answer", jsonString(question.answer)}});
    JsonMembers members = {{"ask", jsonString(taskNames[int(question.task->kind)])},
                           {"choice", std::to_string(question.task->choice + 1)},
                           {"run", std::to_string(question.run + 1)}};
    if (question.task->kind == Task::Kind::Loses)
        members.emplace_back("distance", std::to_string(question.task->distance));
    return jsonObject(members);
}

}  // namespace

void saveLesson(const QString& path, const Lesson& lesson, Job& job) {
    const Settings& settings = lesson.generator.settings;
    const QString beside = path + ".tilewave";
    std::vector<std::string> paragraphs;
    std::ranges::transform(lesson.text, std::back_inserter(paragraphs), jsonString);
    JsonMembers members = {{"format", jsonString("tilewave-lesson")},
                           {"version", std::to_string(lessonVersion)},
                           {"title", jsonString(lesson.title)},
                           {"text", jsonLines(paragraphs)},
                           {"questions", jsonLines(lesson.questions, questionText)},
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
