#include <QColor>

#include "core/sources/town/town_shapes.h"

namespace tilewave::town {
namespace {

constexpr float face = 0.4F;  // from the middle of a cell to its walls
constexpr float eaves = 0.47F;
constexpr float ridge = 0.56F;
constexpr int courses = 4;  // of tiles on a roof
constexpr QRgb glass = 0x34495e;
constexpr QRgb plinth = 0x9d978c;
constexpr QRgb boards = 0xb98d5c;

QRgb shaded(QRgb colour, int course) {
    return QColor(colour).darker(course % 2 == 0 ? 108 : 100).rgb();
}

/// A block in the middle of the cell, extended to each side where the house joins its next part.
void addBody(ModuleBuilder& builder, Plan plan, float half, float bottom, float top, QRgb colour) {
    builder.block(half, bottom, top, -half, half, colour);
    onSides(builder, plan, "j", [&] { builder.block(half, bottom, top, half, 0.5, colour); });
}

void addWindow(ModuleBuilder& builder, float x, float sill, const Style& style) {
    builder.panel(x - 0.125F, x + 0.125F, sill, sill + 0.22F, face + 0.004F, style.shutters);
    builder.panel(x - 0.068F, x + 0.068F, sill - 0.01F, sill + 0.23F, face + 0.008F, 0xfaf6ea);
    for (const float left : {x - 0.054F, x + 0.006F})
        builder.panel(left, left + 0.048F, sill + 0.008F, sill + 0.214F, face + 0.012F, glass);
}

void addWindows(ModuleBuilder& builder, float sill, const Style& style) {
    for (const float x : {-0.19F, 0.19F}) addWindow(builder, x, sill, style);
}

void addDoor(ModuleBuilder& builder, const Style& style) {
    const auto arched = [&](float half, float front, QRgb colour) {
        builder.prism({{-half, 0},
                       {half, 0},
                       {half, 0.3F},
                       {half * 0.6F, 0.3F + half * 0.8F},
                       {0, 0.3F + half},
                       {-half * 0.6F, 0.3F + half * 0.8F},
                       {-half, 0.3F}},
                      face, front, colour);
    };
    arched(0.15F, face + 0.02F, plinth);
    arched(0.11F, face + 0.026F, 0x6b4226);
    builder.block(0.18F, 0, 0.035F, face, 0.5, 0xc9c2b2);
    builder.loft({{-0.21F, 0.5F, face}, {-0.21F, 0.5F, 0.5}, {-0.21F, 0.59F, face}},
                 {{0.21F, 0.5F, face}, {0.21F, 0.5F, 0.5}, {0.21F, 0.59F, face}}, style.roof);
}

/// The beam at the top of a storey, and the floorboards that show when the view is cut there.
void addCeiling(ModuleBuilder& builder, Plan plan, const Style& style) {
    addBody(builder, plan, face + 0.012F, storey - 0.045F, storey - 0.002F, style.trim);
    addBody(builder, plan, face - 0.04F, storey - 0.01F, storey, boards);
}

/// Calls `build` for each row of tiles, with its half widths at the bottom and at the top.
void forEachCourse(float height,
                   const std::function<void(float, float, float, float, int)>& build) {
    for (int i = 0; i < courses; ++i) {
        const float wide = eaves * float(courses - i) / courses;
        const float narrow = eaves * float(courses - i - 1) / courses;
        build(wide + 0.014F, narrow, height * float(i) / courses, height * float(i + 1) / courses,
              i);
    }
}

void addPyramid(ModuleBuilder& builder, float height, const Style& style) {
    forEachCourse(height, [&](float wide, float narrow, float bottom, float top, int i) {
        builder.frustum(4, wide, narrow, bottom, top, shaded(style.roof, i));
    });
}

void addRidge(ModuleBuilder& builder, float front, const Style& style) {
    forEachCourse(ridge, [&](float wide, float narrow, float bottom, float top, int i) {
        std::vector<QVector2D> outline = {{-wide, bottom}, {wide, bottom}, {narrow, top}};
        if (narrow > 0) outline.emplace_back(-narrow, top);
        builder.prism(outline, 0, front, shaded(style.roof, i));
    });
}

void addGable(ModuleBuilder& builder, const Style& style) {
    constexpr float front = 0.44F;
    addRidge(builder, front, style);
    builder.prism({{-0.39F, 0.02F}, {0.39F, 0.02F}, {0, ridge - 0.075F}}, face, front + 0.004F,
                  style.wall);
    builder.panel(-0.065F, 0.065F, 0.1F, 0.26F, front + 0.008F, style.trim);
    builder.panel(-0.045F, 0.045F, 0.12F, 0.24F, front + 0.012F, glass);
}

void addDormer(ModuleBuilder& builder, const Style& style) {
    builder.block(0.1F, 0.1F, 0.3F, 0.1F, 0.38F, style.wall);
    builder.panel(-0.055F, 0.055F, 0.15F, 0.28F, 0.385F, glass);
    builder.prism({{-0.14F, 0.3F}, {0.14F, 0.3F}, {0, 0.42F}}, 0.05F, 0.41F, style.roof);
}

}  // namespace

void groundFloor(ModuleBuilder& builder, Plan plan, const Style& style) {
    street(builder, "....");
    addBody(builder, plan, face + 0.012F, 0, 0.11F, plinth);
    addBody(builder, plan, face, 0.11F, storey - 0.045F, style.wall);
    addCeiling(builder, plan, style);
    onSides(builder, plan, ".", [&] { addWindows(builder, 0.27F, style); });
    onSides(builder, plan, "d", [&] { addDoor(builder, style); });
}

void archway(ModuleBuilder& builder, Plan plan, const Style& style) {
    street(builder, plan);
    addArch(builder, face, storey - 0.045F, style.wall);
    addCeiling(builder, plan, style);
}

void upperFloor(ModuleBuilder& builder, Plan plan, const Style& style) {
    addBody(builder, plan, face, 0, storey - 0.045F, style.wall);
    addCeiling(builder, plan, style);
    onSides(builder, plan, ".", [&] {
        addWindows(builder, 0.25F, style);
        for (const float x : {-0.38F, 0.0F, 0.38F})
            builder.panel(x - 0.02F, x + 0.02F, 0, storey - 0.045F, face + 0.004F, style.trim);
        for (const float x : {-0.19F, 0.19F})
            builder.box({x - 0.09F, 0.19F, face}, {x + 0.09F, 0.235F, face + 0.04F}, 0xd9556b);
    });
}

void towerFloor(ModuleBuilder& builder, Plan plan, const Style& style) {
    addBody(builder, plan, face, 0, storey - 0.045F, style.wall);
    addCeiling(builder, plan, style);
    onSides(builder, plan, ".", [&] {
        builder.prism({{-0.06F, 0.2F}, {0.06F, 0.2F}, {0.06F, 0.42F}, {0, 0.49F}, {-0.06F, 0.42F}},
                      face, face + 0.006F, glass);
        builder.block(0.09F, 0.17F, 0.2F, face, face + 0.025F, style.trim);
    });
}

void gabledRoof(ModuleBuilder& builder, Plan plan, const Style& style) {
    onSides(builder, plan, "j", [&] { addRidge(builder, 0.5, style); });
    const auto joints = std::ranges::count(plan, 'j');
    if (joints == 2 && plan[0] != plan[2]) return addPyramid(builder, ridge, style);
    if (joints == 2) return onSides(builder, plan, ".", [&] { addDormer(builder, style); });
    onSides(builder, joints == 0 ? "g.g." : "..g.", "g", [&] { addGable(builder, style); });
    builder.box({0.1F, 0.25F, -0.22F}, {0.22F, 0.62F, -0.1F}, 0xa9766a);
    builder.box({0.085F, 0.62F, -0.235F}, {0.235F, 0.66F, -0.085F}, 0x6f655e);
}

void spire(ModuleBuilder& builder, Plan /*plan*/, const Style& style) {
    constexpr float height = 0.95F;
    addPyramid(builder, height, style);
    builder.frustum(4, 0.035F, 0, height - 0.07F, height + 0.14F, 0xf0c24b);
}

void battlements(ModuleBuilder& builder, Plan plan, const Style& style) {
    builder.frustum(4, face, eaves, 0, 0.08F, style.trim);
    onSides(builder, plan, ".", [&] {
        builder.box({-eaves, 0.08F, face}, {face, 0.18F, eaves}, style.wall);
        for (const float x : {-eaves, -0.2F, 0.06F, 0.33F})
            builder.box({x, 0.18F, face}, {x + 0.14F, 0.28F, eaves}, style.wall);
    });
    builder.frustum(4, 0.012F, 0.012F, 0.08F, 0.68F, 0x6b4226);
    builder.prism({{0, 0.48F}, {0.3F, 0.58F}, {0, 0.67F}}, -0.008F, 0.008F, style.shutters);
}

void terrace(ModuleBuilder& builder, Plan /*plan*/, const Style& style) {
    builder.block(face, 0, 0.012F, -face, face, 0xd9d0bb);
    builder.block(0.19F, -0.1F, 0.012F, face, 0.5, 0xd9d0bb);
    onSides(builder, "d...", ".",
            [&] { builder.block(face, 0, 0.11F, face - 0.05F, face, style.wall); });
    for (const float x : {-face, 0.22F})
        builder.box({x, 0, face - 0.05F}, {x + 0.18F, 0.11F, face}, style.wall);
    builder.moved({-0.12F, 0, -0.1F}, [&] {
        builder.frustum(4, 0.01F, 0.01F, 0, 0.3F, 0x6b4226);
        builder.frustum(8, 0.18F, 0, 0.26F, 0.36F, style.shutters);
    });
}

}  // namespace tilewave::town
