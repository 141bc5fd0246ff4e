#include "core/sources/town/town_shapes.h"

namespace tilewave::town {
namespace {

constexpr float soil = 0.14F;  // how far the ground reaches below the lowest floor
constexpr float walkHeight = 0.6F;
constexpr float walkHalf = 0.24F;
constexpr QRgb earth = 0x8a6a4a;
constexpr QRgb grass = 0x8cc265;
constexpr QRgb paving = 0xd9d0bb;
constexpr QRgb cobbles = 0xb3a893;
constexpr QRgb masonry = 0xbdb7aa;
constexpr QRgb timber = 0x7a5232;

void addGround(ModuleBuilder& builder, QRgb colour) {
    builder.block(0.5, -soil, -0.04F, -0.5, 0.5, earth);
    builder.block(0.5, -0.04F, 0, -0.5, 0.5, colour);
}

/// Parapets along the west and east edges of the walk on the town wall, from `back` to `front`.
void addParapets(ModuleBuilder& builder, float back, float front) {
    for (const float x : {-walkHalf, walkHalf - 0.05F}) {
        builder.box({x, walkHeight, back}, {x + 0.05F, walkHeight + 0.05F, front}, masonry);
        for (int i = 0; i < int((front - back) / 0.22F); ++i) {
            const float z = front - 0.19F - 0.25F * float(i);
            builder.box({x, walkHeight + 0.05F, z}, {x + 0.05F, walkHeight + 0.09F, z + 0.13F},
                        masonry);
        }
    }
}

void addWalk(ModuleBuilder& builder, float back, float front) {
    builder.block(walkHalf - 0.05F, walkHeight, walkHeight + 0.006F, back, front, paving);
    addParapets(builder, back, front);
}

void addPine(ModuleBuilder& builder, float size) {
    builder.frustum(4, 0.03F, 0.03F, 0, 0.12F, timber);
    builder.frustum(8, 0.2F * size, 0.06F * size, 0.1F, 0.1F + 0.3F * size, 0x2f7a4d);
    builder.frustum(8, 0.14F * size, 0, 0.1F + 0.26F * size, 0.1F + 0.62F * size, 0x3a8c58);
}

}  // namespace

void onSides(ModuleBuilder& builder, Plan plan, std::string_view letters,
             const std::function<void()>& build) {
    for (int turns = 0; turns < 4; ++turns)
        if (letters.find(plan[turns]) != Plan::npos) builder.turned(turns, build);
}

void addArch(ModuleBuilder& builder, float halfDepth, float top, QRgb colour) {
    const std::array<QVector2D, 5> curve = {
        {{0.32F, 0.24F}, {0.29F, 0.36F}, {0.22F, 0.46F}, {0.12F, 0.52F}, {0, 0.54F}}};
    for (const int turns : {0, 2}) {
        builder.turned(turns, [&] {
            builder.box({curve[0].x(), 0, -halfDepth}, {0.5, top, halfDepth}, colour);
            for (std::size_t i = 1; i < curve.size(); ++i) {
                const QVector2D a = curve[i - 1];
                const QVector2D b = curve[i];
                builder.prism({a, {a.x(), top}, {b.x(), top}, b}, -halfDepth, halfDepth, colour);
                const auto out = [&](QVector2D at) {
                    return at + (at - QVector2D(0, curve[0].y())) * 0.17F;
                };
                builder.prism({a, out(a), out(b), b}, -halfDepth - 0.012F, halfDepth + 0.012F,
                              i % 2 == 0 ? 0x8f897e : 0xa39d91);
            }
        });
    }
}

void lawn(ModuleBuilder& builder, Plan /*plan*/) {
    addGround(builder, grass);
}

void street(ModuleBuilder& builder, Plan plan) {
    constexpr float half = 0.27F;
    addGround(builder, paving);
    builder.block(half, 0, 0.006F, -half, half, cobbles);
    onSides(builder, plan, "s", [&] { builder.block(half, 0, 0.006F, half, 0.5, cobbles); });
}

void oak(ModuleBuilder& builder, Plan plan) {
    lawn(builder, plan);
    builder.frustum(4, 0.045F, 0.035F, 0, 0.26F, timber);
    builder.frustum(8, 0.16F, 0.3F, 0.22F, 0.36F, 0x4f9e47);
    builder.frustum(8, 0.3F, 0.27F, 0.36F, 0.54F, 0x5cad4f);
    builder.frustum(8, 0.27F, 0.12F, 0.54F, 0.69F, 0x6bb95a);
}

void pines(ModuleBuilder& builder, Plan plan) {
    lawn(builder, plan);
    builder.moved({-0.2F, 0, -0.15F}, [&] { addPine(builder, 1.15F); });
    builder.moved({0.22F, 0, 0.2F}, [&] { addPine(builder, 0.85F); });
}

void garden(ModuleBuilder& builder, Plan plan) {
    lawn(builder, plan);
    builder.block(0.38F, 0, 0.02F, -0.38F, 0.38F, earth);
    for (const auto& [x, colour] : {std::pair(0.26F, 0x5cad4f), {0.09F, 0xe8b84a}})
        for (const float row : {-x, x})
            builder.box({row - 0.05F, 0.02F, -0.33F}, {row + 0.05F, 0.08F, 0.33F}, colour);
}

void fountain(ModuleBuilder& builder, Plan plan) {
    street(builder, plan);
    builder.frustum(8, 0.25F, 0.25F, 0, 0.08F, masonry);
    builder.frustum(8, 0.2F, 0.2F, 0.08F, 0.085F, 0x5fb4e0);
    builder.frustum(8, 0.035F, 0.03F, 0.08F, 0.22F, masonry);
    builder.frustum(8, 0.03F, 0.1F, 0.2F, 0.25F, masonry);
    builder.frustum(8, 0.08F, 0, 0.25F, 0.33F, 0x9fd8f5);
}

void market(ModuleBuilder& builder, Plan plan) {
    street(builder, plan);
    builder.block(0.24F, 0, 0.14F, -0.3F, -0.02F, timber);
    for (const float x : {-0.25F, 0.23F})
        builder.box({x, 0, -0.17F}, {x + 0.02F, 0.36F, -0.15F}, timber);
    builder.turned(1, [&] {
        for (int stripe = 0; stripe < 5; ++stripe) {
            const float z = -0.3F + 0.12F * float(stripe);
            builder.prism({{-0.08F, 0.33F}, {0.4F, 0.33F}, {0.16F, 0.46F}}, z, z + 0.12F,
                          stripe % 2 == 0 ? 0xd9484b : 0xfaf6ea);
        }
    });
}

void townWall(ModuleBuilder& builder, Plan plan) {
    lawn(builder, plan);
    builder.block(walkHalf, 0, walkHeight, -walkHalf, walkHalf, masonry);
    builder.block(walkHalf - 0.05F, walkHeight, walkHeight + 0.006F, -walkHalf, walkHalf, paving);
    onSides(builder, plan, "w", [&] {
        builder.block(walkHalf, 0, walkHeight, walkHalf, 0.5, masonry);
        addWalk(builder, walkHalf - 0.05F, 0.5);
    });
    onSides(builder, plan, ".", [&] {
        builder.block(walkHalf, walkHeight, walkHeight + 0.05F, walkHalf - 0.05F, walkHalf,
                      masonry);
        builder.block(0.065F, walkHeight + 0.05F, walkHeight + 0.09F, walkHalf - 0.05F, walkHalf,
                      masonry);
    });
}

void gate(ModuleBuilder& builder, Plan plan) {
    street(builder, plan);
    addArch(builder, walkHalf, walkHeight, masonry);
    onSides(builder, plan, "w", [&] { addWalk(builder, 0, 0.5); });
}

void stairs(ModuleBuilder& builder, Plan /*plan*/) {
    constexpr int steps = 8;
    street(builder, "....");
    for (int i = 0; i < steps; ++i) {
        const float back = -0.46F + 0.96F * float(i) / steps;
        const float top = walkHeight * float(i + 1) / steps;
        builder.block(walkHalf - 0.05F, 0, top, back, back + 0.96F / steps,
                      i % 2 == 0 ? paving : 0xcdc4ae);
    }
    for (const float x : {-walkHalf, walkHalf - 0.05F}) {
        const auto outline = [](float at) {
            return ModuleBuilder::Ring{
                {at, 0, -0.48F}, {at, 0, 0.5}, {at, walkHeight + 0.05F, 0.5}, {at, 0.12F, -0.48F}};
        };
        builder.loft(outline(x), outline(x + 0.05F), masonry);
    }
}

void piers(ModuleBuilder& builder, Plan plan) {
    constexpr float outer = 0.4F;
    constexpr float inner = 0.29F;
    onSides(builder, plan, plan, [&] {
        builder.box({inner, 0, inner}, {outer, storey, outer}, masonry);
        const std::array<QVector2D, 4> curve = {
            {{inner, 0.36F}, {0.24F, 0.5F}, {0.13F, 0.58F}, {0, 0.6F}}};
        for (const float mirror : {1.0F, -1.0F}) {
            for (std::size_t i = 1; i < curve.size(); ++i) {
                const QVector2D a = curve[i - 1] * QVector2D(mirror, 1);
                const QVector2D b = curve[i] * QVector2D(mirror, 1);
                builder.prism({a, {a.x(), storey}, {b.x(), storey}, b}, inner, outer, masonry);
            }
        }
    });
}

void pavedPiers(ModuleBuilder& builder, Plan plan) {
    addGround(builder, paving);
    piers(builder, plan);
}

}  // namespace tilewave::town
