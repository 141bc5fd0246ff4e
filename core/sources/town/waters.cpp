#include "core/sources/town/town_shapes.h"

namespace tilewave::town {
namespace {

constexpr float waterLevel = -0.1F;
constexpr QRgb quayStone = 0xbdb7aa;

}  // namespace

void water(ModuleBuilder& builder, Plan /*plan*/) {
    builder.block(0.5, -0.14F, waterLevel, -0.5, 0.5, 0x4fa3d6);
}

void boat(ModuleBuilder& builder, Plan plan) {
    water(builder, plan);
    const auto outline = [](float half, float y) {
        return ModuleBuilder::Ring{{-half, y, -0.22F},
                                   {half, y, -0.22F},
                                   {half, y, 0.12F},
                                   {0, y, 0.2F + half},
                                   {-half, y, 0.12F}};
    };
    builder.loft(outline(0.07F, waterLevel), outline(0.11F, waterLevel + 0.08F), 0x8a5a36);
    builder.frustum(4, 0.008F, 0.008F, waterLevel, 0.4F, 0x6b4226);
    builder.turned(1, [&] {
        builder.prism({{0.01F, 0.04F}, {0.22F, 0.04F}, {0.01F, 0.38F}}, -0.004F, 0.004F, 0xfaf6ea);
    });
}

void piersInWater(ModuleBuilder& builder, Plan plan) {
    water(builder, plan);
    piers(builder, plan);
    onSides(builder, plan, plan,
            [&] { builder.box({0.27F, waterLevel, 0.27F}, {0.42F, 0, 0.42F}, quayStone); });
}

void landing(ModuleBuilder& builder, Plan plan) {
    water(builder, plan);
    for (int step = 0; step < 3; ++step)
        builder.block(0.22F, waterLevel, -0.028F * float(step), 0.4F - 0.1F * float(step), 0.5,
                      quayStone);
}

void bridge(ModuleBuilder& builder, Plan plan) {
    water(builder, plan);
    for (const int turns : {1, 3}) {
        builder.turned(turns, [&] {
            builder.prism({{0, 0.06F},
                           {0.2F, 0.03F},
                           {0.5, -0.14F},
                           {0.5, 0.006F},
                           {0.2F, 0.09F},
                           {0, 0.11F}},
                          -0.27F, 0.27F, 0xb3a893);
            for (const float z : {-0.31F, 0.27F})
                builder.prism({{0, 0.06F}, {0.5, -0.05F}, {0.5, 0.08F}, {0.2F, 0.17F}, {0, 0.19F}},
                              z, z + 0.04F, quayStone);
        });
    }
}

}  // namespace tilewave::town
