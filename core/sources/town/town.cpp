#include "core/sources/town/town.h"

#include <bit>

#include "core/sources/kit/socket_text.h"
#include "core/sources/town/town_shapes.h"

namespace tilewave {
namespace {

using town::Plan;
using town::Style;

constexpr std::array<Style, 3> houseStyles = {{{"cream", 0xf6e8c8, 0x7d5636, 0xd2603f, 0x4f8f6b},
                                               {"rose", 0xf0b9a2, 0xfaf3e3, 0x96503f, 0x5b86b3},
                                               {"blue", 0xd5e4ea, 0x55606e, 0x56749c, 0xd6a23e}}};
constexpr Style towerStyle{"tower", 0xc4beb0, 0x9d978c, 0x4d9484, 0xc9434a};
const std::string bedrock = "bedrock";

struct Footing {
    std::string name;
    Plan ground;
    Plan upper;
    double weight;
};

const std::array<Footing, 4> footings = {{{"cottage", "d...", "....", 0.7},
                                          {"end", "j.d.", "j...", 2.6},
                                          {"middle", ".j.j", ".j.j", 0.7},
                                          {"corner", "jj..", "jj..", 0.45}}};

class TownKit {
public:
    explicit TownKit(bool buildsByShape) {
        set_->cell = {1, 0.7};
        add("empty", "....", {airSocket}, {airSocket}, 1, {});
        // Bedrock is never placed. It is the boundary module below and around the map.
        add(bedrock, "oooo", {"core"}, {bedrock}, 0, {});
        addGrounds();
        for (const Style& style : houseStyles) addHouses(style);
        addTowers();
        if (buildsByShape) addPartsForAnyShape();
        for (Module& module : modules_) module.mass = buildsByShape ? module.mass : Mass::Any;
    }

    Kit kit() const { return {.set = set_, .modules = modules_, .special = special_}; }

private:
    using HouseShape = void (*)(ModuleBuilder&, Plan, const Style&);

    void add(const std::string& name, Plan plan, const Socket& bottom, const Socket& top,
             double weight, Mesh mesh, const std::string& joint = {}) {
        // Doors and verges are made asymmetric so that a door cannot meet a door, nor a verge a
        // verge.
        const std::map<char, Socket> sides = {
            {'.', {airSocket}},       {'k', {"kerb"}},    {'v', {"verge", 1}},
            {'s', {"street"}},        {'d', {"door", 1}}, {'w', {"walk"}},
            {'o', {"outskirts"}},     {'j', {joint}},     {'t', {"steps", 1}},
            {'T', {"steps", 1 << 4}}, {'~', {"water"}},   {'l', {"landing", 1}}};
        Module& module = modules_.emplace_back(Module{
            .weight = weight, .mass = plan.find('~') == Plan::npos ? Mass::Open : Mass::Water});
        for (int turns = 0; turns < 4; ++turns)
            module.sockets[index(oriented(Direction::South, turns))] = sides.at(plan[turns]);
        module.sockets[index(Direction::Down)] = bottom;
        module.sockets[index(Direction::Up)] = top;
        set_->shapes.push_back({name, std::move(mesh)});
    }

    struct Ground {
        const char* name;
        Plan plan;
        double weight;
        void (*shape)(ModuleBuilder&, Plan);
    };

    void addGround(const Ground& ground, const Socket& bottom = {bedrock},
                   const Socket& top = {airSocket}) {
        ModuleBuilder builder;
        ground.shape(builder, ground.plan);
        add(ground.name, ground.plan, bottom, top, ground.weight, builder.mesh());
    }

    void addGrounds() {
        for (const Ground& ground : {Ground{"lawn", "kkkk", 1.6, town::lawn},
                                     {"oak", "kkkk", 1.3, town::oak},
                                     {"pines", "kkkk", 0.7, town::pines},
                                     {"garden", "kkkk", 0.4, town::garden},
                                     {"street", "svsv", 5, town::street},
                                     {"bend", "ssvv", 0.7, town::street},
                                     {"fork", "sssv", 1.1, town::street},
                                     {"fountain", "ssss", 0.4, town::fountain},
                                     {"market", "skkk", 0.2, town::market},
                                     {"wall", "w.w.", 0.45, town::townWall},
                                     {"wall-corner", "ww..", 0.15, town::townWall},
                                     {"gate", "swsw", 1.6, town::gate},
                                     {"stairs", "w.d.", 0.9, town::stairs}})
            addGround(ground);
    }

    /// The socket between two storeys. It is symmetric under the variants that keep the plan's
    /// joined sides in place.
    static Socket floorSocket(const std::string& name, Plan plan) {
        Poses same = 0;
        for (int variant = 0; variant < orientationCount; ++variant) {
            bool isSame = true;
            for (int turns = 0; turns < 4; ++turns)
                for (int other = 0; other < 4; ++other)
                    if (oriented(oriented(Direction::South, turns), variant) ==
                        oriented(Direction::South, other))
                        isSame = isSame && (plan[turns] == 'j') == (plan[other] == 'j');
            if (isSame) same |= Poses(1 << variant);
        }
        return {name, std::popcount(same) == orientationCount ? anyPose : same};
    }

    void addPart(const std::string& name, Plan plan, const Style& style, HouseShape shape,
                 const std::array<Socket, 2>& ends, double weight) {
        ModuleBuilder builder;
        shape(builder, plan, style);
        const std::string joint =
            ends[0].name == bedrock ? "-ground" : (ends[1].name == airSocket ? "-roof" : "-floor");
        add(style.name + ('-' + name), plan, ends[0], ends[1], weight, builder.mesh(),
            style.name + joint);
        if (ends[1].name != airSocket) modules_.back().mass = Mass::Storey;
    }

    void addHouses(const Style& style) {
        for (const Footing& part : footings) {
            const Socket floor = floorSocket(style.name + ('-' + part.name), part.upper);
            addPart(part.name, part.ground, style, town::groundFloor, {{{bedrock}, floor}},
                    part.weight);
            if (part.name == "middle")
                addPart("arch", "sjsj", style, town::archway, {{{bedrock}, floor}}, 1.4);
            addPart(part.name + "-floor", part.upper, style, town::upperFloor, {floor, floor},
                    0.62);
            addPart(part.name + "-roof", part.upper, style, town::gabledRoof, {floor, {airSocket}},
                    1);
        }
    }

    void addTowers() {
        const Socket lower{"tower-lower"};
        const Socket upper{"tower-upper"};
        addPart("base", "d...", towerStyle, town::groundFloor, {{{bedrock}, lower}}, 0.55);
        addPart("shaft", "....", towerStyle, town::towerFloor, {lower, upper}, 1);
        addPart("floor", "....", towerStyle, town::towerFloor, {upper, upper}, 1.2);
        addPart("spire", "....", towerStyle, town::spire, {upper, {airSocket}}, 0.6);
        addPart("battlements", "....", towerStyle, town::battlements, {upper, {airSocket}}, 0.5);
    }

    /// With these, any storeys and any water can be drawn, whatever lies round them.
    void addPartsForAnyShape() {
        constexpr double rare = 0.02;
        const Socket piers{"piers"};
        const Socket pierFoot{"pier-foot"};
        for (const Ground& ground : {Ground{"street-end", "svvv", rare, town::street},
                                     {"wall-end", "w...", rare, town::townWall},
                                     {"water", "~~~~", 0.3, town::water},
                                     {"boat", "~~~~", 0.03, town::boat},
                                     {"landing", "l~~~", 0.06, town::landing},
                                     {"bridge", "s~s~", 0.08, town::bridge},
                                     {"steps", "T.d.", 0.5, town::stairs}})
            addGround(ground);
        addGround({"piers", "kkkk", rare, town::pavedPiers}, {bedrock}, piers);
        addGround({"water-piers", "~~~~", rare, town::piersInWater}, {bedrock}, piers);
        addGround({"upper-piers", "....", rare, town::piers}, pierFoot, piers);
        special_.insert({{"water", airSocket},
                         {"water", "kerb"},
                         {"water", "verge"},
                         {"water", "outskirts"},
                         {"water", "door"},
                         {"landing", "kerb"},
                         {"landing", "verge"},
                         {pierFoot.name, piers.name}});
        for (const Style& style : houseStyles) {
            // A jetty is an upper floor that need not have the shape of what it stands on.
            const Socket anyFloor{style.name + std::string("-jetty")};
            special_.emplace(anyFloor.name, piers.name);
            for (const Footing& part : footings) {
                const Socket floor = floorSocket(style.name + ('-' + part.name), part.upper);
                addPart(part.name + "-jetty", part.upper, style, town::upperFloor,
                        {anyFloor, floor}, rare);
                special_.insert({{anyFloor.name, floor.name}, {pierFoot.name, floor.name}});
                if (part.ground != part.upper)
                    addPart(part.name + "-blind", part.upper, style, town::groundFloor,
                            {{{bedrock}, floor}}, rare);
            }
            const Socket terrace{style.name + std::string("-terrace"), 1};
            addPart("stepped", "td..", style, town::groundFloor, {{{bedrock}, terrace}}, 0.5);
            addPart("terrace", "....", style, town::terrace, {terrace, {airSocket}}, 1);
        }
    }

    SocketPairs special_ = {
        {"kerb", airSocket},      {"kerb", "door"},      {"verge", airSocket},
        {"verge", "door"},        {"verge", "kerb"},     {"verge", "outskirts"},
        {"outskirts", airSocket}, {"outskirts", "kerb"}, {"outskirts", "street"}};
    std::shared_ptr<ShapeSet> set_ = std::make_shared<ShapeSet>();
    std::vector<Module> modules_;
};

}  // namespace

Source loadTown(const SourceRequest& request, Job& job) {
    Source source =
        compileKit(TownKit(request.kit && request.kit->buildsByShape).kit(), request, job);
    source.defaults.size = {14, 14, 6};
    const QString outside = QString::fromStdString(bedrock);
    source.boundary = {outside, "empty", outside};
    return source;
}

}  // namespace tilewave
