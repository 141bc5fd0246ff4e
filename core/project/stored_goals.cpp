#include "core/project/stored_goals.h"

#include <climits>

#include "core/text/goal_wording.h"

namespace tilewave {
namespace {

std::string goalText(const Goal& goal) {
    std::vector<std::string> tiles;
    for (const std::string& name : goal.tiles)
        tiles.push_back(jsonString(QString::fromStdString(name)));
    JsonMembers members = {{"kind", jsonString(goalKindNames()[int(goal.kind)])},
                           {"tiles", jsonList(tiles)}};
    if (goal.kind == Goal::Kind::Count)
        members.insert(members.end(), {{"least", std::to_string(goal.least)},
                                       {"most", std::to_string(goal.most)}});
    else
        members.emplace_back("byRoads", jsonFlag(goal.byRoads));
    if (goal.kind == Goal::Kind::Route)
        for (const auto& [key, end] : {std::pair("from", goal.from), {"to", goal.to}})
            members.emplace_back(key, jsonIntegers(std::array{end.x, end.y, end.z}));
    return jsonObject(members);
}

Goal readGoal(const JsonField& field, Extent size) {
    const auto cell = [&](const JsonField& list) {
        const std::vector<JsonField> numbers = list.items(3);
        Point point;
        for (std::size_t axis = 0; axis < 3; ++axis)
            point[axis] = numbers[axis].integer(0, size[axis] - 1);
        return point;
    };
    Goal goal{Goal::Kind(field[u"kind"].oneOf(goalKindNames()))};
    for (const JsonField& name : field[u"tiles"].items())
        goal.tiles.push_back(name.text().toStdString());
    if (goal.kind == Goal::Kind::Count) {
        goal.least = field[u"least"].integer(0, INT_MAX);
        goal.most = field[u"most"].integer(int(goal.least), INT_MAX);
        return goal;
    }
    goal.byRoads = field[u"byRoads"].flag();
    if (goal.kind == Goal::Kind::Route) {
        goal.from = cell(field[u"from"]);
        goal.to = cell(field[u"to"]);
    }
    return goal;
}

}  // namespace

JsonMembers storedGoalsOf(const Settings& settings) {
    JsonMembers members;
    if (settings.featureSize != 0)
        members.emplace_back("featureSize", std::to_string(settings.featureSize));
    std::vector<std::string> lines;
    for (const auto& [name, percent] : settings.mix)
        lines.push_back(jsonObject({{"tile", jsonString(QString::fromStdString(name))},
                                    {"percent", jsonNumber(percent)}}));
    if (!lines.empty()) members.emplace_back("mix", jsonLines(std::exchange(lines, {})));
    for (const Goal& goal : settings.goals) lines.push_back(goalText(goal));
    if (!lines.empty()) members.emplace_back("goals", jsonLines(lines));
    return members;
}

void readStoredGoals(const JsonField& root, Settings& settings) {
    if (root[u"featureSize"].exists())
        settings.featureSize = root[u"featureSize"].integer(minFeatureSize, maxFeatureSize);
    if (root[u"mix"].exists())
        for (const JsonField& share : root[u"mix"].items())
            settings.mix[share[u"tile"].text().toStdString()] = share[u"percent"].number(0, 100);
    if (root[u"goals"].exists())
        for (const JsonField& goal : root[u"goals"].items())
            settings.goals.push_back(readGoal(goal, settings.size));
}

}  // namespace tilewave
