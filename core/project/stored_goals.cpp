#include "core/project/stored_goals.h"

#include <climits>

#include "core/engine/goals/goal_type.h"
#include "core/text/goal_wording.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

std::string cellText(Point cell) {
    return jsonIntegers(std::array{cell.x, cell.y, cell.z});
}

Point readCell(const JsonField& field, Extent size, Point least = {}) {
    const std::vector<JsonField> numbers = field.items(3);
    for (std::size_t axis = 0; axis < 3; ++axis)
        least[axis] = numbers[axis].integer(least[axis], size[axis] - 1);
    return least;
}

std::string goalText(const Goal& goal) {
    const GoalType& type = *goal.type;
    JsonMembers members = {{"kind", jsonString(type.name)}, {"tiles", jsonStrings(goal.tiles)}};
    if (type.byRoads) members.emplace_back("byRoads", jsonFlag(goal.byRoads));
    for (std::size_t i = 0; const Point cell : goal.cells)
        members.emplace_back(type.cells[i++].key, cellText(cell));
    for (std::size_t i = 0; const std::uint64_t number : goal.numbers)
        members.emplace_back(type.numbers[i++].key, std::to_string(number));
    if (!type.choices.empty())
        members.emplace_back("choice", jsonString(type.choices[goal.choice].key));
    if (goal.area)
        members.emplace_back("area",
                             jsonList({cellText((*goal.area)[0]), cellText((*goal.area)[1])}));
    return jsonObject(members);
}

Goal readGoal(const JsonField& field, Extent size) {
    QStringList kinds;
    for (const GoalType* type : goalTypes) kinds << type->name;
    Goal goal{goalTypes[field[u"kind"].oneOf(kinds)]};
    for (const JsonField& name : field[u"tiles"].items())
        goal.tiles.push_back(name.text().toStdString());
    goal.byRoads = goal.type->byRoads && field[u"byRoads"].flag();
    for (const GoalField& cell : goal.type->cells)
        goal.cells.push_back(readCell(field[QString(cell.key)], size));
    if (!goal.type->choices.empty()) goal.choice = field[u"choice"].oneOf(choicesOf(*goal.type));
    if (goal.type->takesArea && field[u"area"].exists()) {
        const std::vector<JsonField> corners = field[u"area"].items(2);
        const Point first = readCell(corners[0], size);
        goal.area = {first, readCell(corners[1], size, first)};
    }
    for (int least = 0; const GoalField& number : goal.type->numbers) {
        least = field[QString(number.key)].integer(least, INT_MAX);
        goal.numbers.push_back(least);
    }
    return goal;
}

}  // namespace

JsonMembers storedGoalsOf(const Settings& settings) {
    JsonMembers members;

    std::vector<std::string> lines;
    for (const auto& [name, percent] : settings.mix)
        lines.push_back(jsonObject({{"tile", jsonString(QString::fromStdString(name))},
                                    {"percent", jsonNumber(percent)}}));
    if (!lines.empty()) members.emplace_back("mix", jsonLines(std::exchange(lines, {})));
    for (const auto& [key, frequency] : settings.things)
        lines.push_back(jsonObject(
            {{"key", std::to_string(key)}, {"frequency", jsonString(nameOf(frequency))}}));
    if (!lines.empty()) members.emplace_back("things", jsonLines(std::exchange(lines, {})));
    for (const Goal& goal : settings.goals) lines.push_back(goalText(goal));
    if (!lines.empty()) members.emplace_back("goals", jsonLines(lines));
    return members;
}

void readStoredGoals(const JsonField& root, Settings& settings) {
    for (const JsonField& share : root[u"mix"].itemsIfAny())
        settings.mix[share[u"tile"].text().toStdString()] = share[u"percent"].number(0, 100);

    for (const JsonField& wish : root[u"things"].itemsIfAny())
        settings.things[wish[u"key"].integer(0, INT_MAX)] =
            Frequency(wish[u"frequency"].oneOf(frequencyNames()));
    for (const JsonField& goal : root[u"goals"].itemsIfAny())
        settings.goals.push_back(readGoal(goal, settings.size));
}

}  // namespace tilewave
