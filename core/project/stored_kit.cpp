#include "core/project/stored_kit.h"

#include "core/formats/map_json/map_json.h"
#include "core/sources/kit/boundary_modules.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

std::string moduleText(const std::pair<const std::string, ModuleNote>& module) {
    const auto& [name, note] = module;
    JsonMembers members = {{"name", jsonString(QString::fromStdString(name))},
                           {"used", jsonFlag(note.isUsed)},
                           {"turns", jsonFlag(note.turns)}};
    if (note.mirrors) members.emplace_back("mirrors", jsonFlag(*note.mirrors));
    if (note.weight) members.emplace_back("weight", jsonNumber(*note.weight));
    if (note.base) members.emplace_back("base", jsonString(QString::fromStdString(*note.base)));
    std::vector<std::string> sockets;
    for (const Direction side : allDirections)
        if (const QString& socket = note.sockets[index(side)]; !socket.isEmpty())
            sockets.push_back(
                jsonObject({{"side", jsonString(nameOf(side))}, {"socket", jsonString(socket)}}));
    members.emplace_back("sockets", jsonList(sockets));
    return jsonObject(members);
}

std::string kitText(const KitRecipe& kit) {
    JsonMembers members = {{"up", jsonString(kit.isZUp ? "z" : "y")},
                           {"tolerance", jsonNumber(kit.tolerance)},
                           {"matchSockets", jsonFlag(kit.matchesSockets)}};
    if (kit.proposesUse) members.emplace_back("proposeUse", jsonFlag(true));
    if (kit.buildsByShape) members.emplace_back("buildByShape", jsonFlag(true));
    if (kit.cell)
        members.emplace_back(
            "cell", jsonList({jsonNumber(kit.cell->width()), jsonNumber(kit.cell->height())}));
    if (kit.pivot)
        members.emplace_back("pivot",
                             jsonList({jsonNumber(kit.pivot->x()), jsonNumber(kit.pivot->y()),
                                       jsonNumber(kit.pivot->z())}));
    members.emplace_back("modules", jsonLines(kit.notes, moduleText));
    if (!kit.example.cells.values().empty())
        members.emplace_back("example", mapCellsText(kit.example));
    return jsonObject(members);
}

ModuleNote readModule(const JsonField& field) {
    ModuleNote note{field[u"used"].flag(), field[u"turns"].flag()};
    if (field[u"mirrors"].exists()) note.mirrors = field[u"mirrors"].flag();
    if (field[u"weight"].exists()) note.weight = field[u"weight"].number(0, 1e9);
    if (field[u"base"].exists()) note.base = field[u"base"].text().toStdString();
    for (const JsonField& socket : field[u"sockets"].items())
        note.sockets[socket[u"side"].oneOf(sideNames())] = socket[u"socket"].text();
    return note;
}

KitRecipe readKit(const JsonField& field) {
    KitRecipe kit{.isZUp = field[u"up"].oneOf({"y", "z"}) == 1,
                  .tolerance = field[u"tolerance"].number(0, largestKitTolerance),
                  .matchesSockets = field[u"matchSockets"].flag()};
    kit.proposesUse = field[u"proposeUse"].exists() && field[u"proposeUse"].flag();
    kit.buildsByShape = field[u"buildByShape"].exists() && field[u"buildByShape"].flag();
    if (field[u"cell"].exists()) {
        const auto side = [&](int i) {
            return field[u"cell"].items(2)[i].number(smallestKitCell, largestKitCell);
        };
        kit.cell = {side(0), side(1)};
    }
    if (field[u"pivot"].exists()) {
        const auto share = [&](int i) { return float(field[u"pivot"].items(3)[i].number(0, 1)); };
        kit.pivot = {share(0), share(1), share(2)};
    }
    for (const JsonField& module : field[u"modules"].items())
        kit.notes[module[u"name"].text().toStdString()] = readModule(module);
    if (field[u"example"].exists()) kit.example = readMapCells(field[u"example"]);
    return kit;
}

}  // namespace

JsonMembers storedKitOf(const SourceRequest& request) {
    JsonMembers members;
    for (std::size_t i = 0; i < boundaryNames.size(); ++i)
        if (request.boundary[i])
            members.emplace_back(boundaryNames[i], jsonString(*request.boundary[i]));
    if (request.kit) members.emplace_back("kit", kitText(*request.kit));
    return members;
}

void readStoredKit(const JsonField& source, SourceRequest& request) {
    for (std::size_t i = 0; i < request.boundary.size(); ++i)
        if (const JsonField name = source[QString(boundaryNames[i])]; name.exists())
            request.boundary[i] = name.text();
    if (source[u"kit"].exists()) request.kit = readKit(source[u"kit"]);
}

}  // namespace tilewave
