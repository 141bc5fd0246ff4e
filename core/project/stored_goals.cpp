#include "core/project/stored_goals.h"

#include <climits>

#include "core/engine/goals/goal_type.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

std::string goalText(const Goal& goal) {
    std::vector<std::string> tiles;
    for (const std::string& name : goal.tiles)
        tiles.push_back(jsonString(QString::fromStdString(name)));
    const GoalType& type = *goal.type;
    JsonMembers members = {{"kind", jsonString(type.name)}, {"tiles", jsonList(tiles)}};
    if (type.byRoads) members.emplace_back("byRoads", jsonFlag(goal.byRoads));
    for (std::size_t i = 0; const Point cell : goal.cells)
        members.emplace_back(type.cells[i++].key, jsonIntegers(std::array{cell.x, cell.y, cell.z}));
    for (std::size_t i = 0; const std::uint64_t number : goal.numbers)
        members.emplace_back(type.numbers[i++].key, std::to_string(number));
    return jsonObject(members);
}

Goal readGoal(const JsonField& field, Extent size) {
    QStringList kinds;
    for (const GoalType* type : goalTypes) kinds << type->name;
    Goal goal{goalTypes[field[u"kind"].oneOf(kinds)]};
    for (const JsonField& name : field[u"tiles"].items())
        goal.tiles.push_back(name.text().toStdString());
    goal.byRoads = goal.type->byRoads && field[u"byRoads"].flag();
    for (const GoalField& cell : goal.type->cells) {
        const std::vector<JsonField> numbers = field[QString(cell.key)].items(3);
        Point& point = goal.cells.emplace_back();
        for (std::size_t axis = 0; axis < 3; ++axis)
            point[axis] = numbers[axis].integer(0, size[axis] - 1);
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
