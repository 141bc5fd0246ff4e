#include <QColor>

#include "core/io/town/town_shapes.h"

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

/// Round the middle of the cell, and out to each side that the house goes on from.
void addBody(Mason& mason, Plan plan, float half, float bottom, float top, QRgb colour) {
    mason.block(half, bottom, top, -half, half, colour);
    onSides(mason, plan, "j", [&] { mason.block(half, bottom, top, half, 0.5, colour); });
}

void addWindow(Mason& mason, float x, float sill, const Style& style) {
    mason.panel(x - 0.125F, x + 0.125F, sill, sill + 0.22F, face + 0.004F, style.shutters);
    mason.panel(x - 0.068F, x + 0.068F, sill - 0.01F, sill + 0.23F, face + 0.008F, 0xfaf6ea);
    for (const float left : {x - 0.054F, x + 0.006F})
        mason.panel(left, left + 0.048F, sill + 0.008F, sill + 0.214F, face + 0.012F, glass);
}

void addWindows(Mason& mason, float sill, const Style& style) {
    for (const float x : {-0.19F, 0.19F}) addWindow(mason, x, sill, style);
}

void addDoor(Mason& mason, const Style& style) {
    const auto arched = [&](float half, float front, QRgb colour) {
        mason.prism({{-half, 0},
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
    mason.block(0.18F, 0, 0.035F, face, 0.5, 0xc9c2b2);
    mason.loft({{-0.21F, 0.5F, face}, {-0.21F, 0.5F, 0.5}, {-0.21F, 0.59F, face}},
               {{0.21F, 0.5F, face}, {0.21F, 0.5F, 0.5}, {0.21F, 0.59F, face}}, style.roof);
}

/// The beam at the top of a floor, and the boards that a cut shows.
void addCeiling(Mason& mason, Plan plan, const Style& style) {
    addBody(mason, plan, face + 0.012F, storey - 0.045F, storey - 0.002F, style.trim);
    addBody(mason, plan, face - 0.04F, storey - 0.01F, storey, boards);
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

void addPyramid(Mason& mason, float height, const Style& style) {
    forEachCourse(height, [&](float wide, float narrow, float bottom, float top, int i) {
        mason.frustum(4, wide, narrow, bottom, top, shaded(style.roof, i));
    });
}

void addRidge(Mason& mason, float front, const Style& style) {
    forEachCourse(ridge, [&](float wide, float narrow, float bottom, float top, int i) {
        std::vector<QVector2D> outline = {{-wide, bottom}, {wide, bottom}, {narrow, top}};
        if (narrow > 0) outline.emplace_back(-narrow, top);
        mason.prism(outline, 0, front, shaded(style.roof, i));
    });
}

void addGable(Mason& mason, const Style& style) {
    constexpr float front = 0.44F;
    addRidge(mason, front, style);
    mason.prism({{-0.39F, 0.02F}, {0.39F, 0.02F}, {0, ridge - 0.075F}}, face, front + 0.004F,
                style.wall);
    mason.panel(-0.065F, 0.065F, 0.1F, 0.26F, front + 0.008F, style.trim);
    mason.panel(-0.045F, 0.045F, 0.12F, 0.24F, front + 0.012F, glass);
}

void addDormer(Mason& mason, const Style& style) {
    mason.block(0.1F, 0.1F, 0.3F, 0.1F, 0.38F, style.wall);
    mason.panel(-0.055F, 0.055F, 0.15F, 0.28F, 0.385F, glass);
    mason.prism({{-0.14F, 0.3F}, {0.14F, 0.3F}, {0, 0.42F}}, 0.05F, 0.41F, style.roof);
}

}  // namespace

void groundFloor(Mason& mason, Plan plan, const Style& style) {
    street(mason, "....");
    addBody(mason, plan, face + 0.012F, 0, 0.11F, plinth);
    addBody(mason, plan, face, 0.11F, storey - 0.045F, style.wall);
    addCeiling(mason, plan, style);
    onSides(mason, plan, ".", [&] { addWindows(mason, 0.27F, style); });
    onSides(mason, plan, "d", [&] { addDoor(mason, style); });
}

void archway(Mason& mason, Plan plan, const Style& style) {
    street(mason, plan);
    addArch(mason, face, storey - 0.045F, style.wall);
    addCeiling(mason, plan, style);
}

void upperFloor(Mason& mason, Plan plan, const Style& style) {
    addBody(mason, plan, face, 0, storey - 0.045F, style.wall);
    addCeiling(mason, plan, style);
    onSides(mason, plan, ".", [&] {
        addWindows(mason, 0.25F, style);
        for (const float x : {-0.38F, 0.0F, 0.38F})
            mason.panel(x - 0.02F, x + 0.02F, 0, storey - 0.045F, face + 0.004F, style.trim);
        for (const float x : {-0.19F, 0.19F})
            mason.box({x - 0.09F, 0.19F, face}, {x + 0.09F, 0.235F, face + 0.04F}, 0xd9556b);
    });
}

void towerFloor(Mason& mason, Plan plan, const Style& style) {
    addBody(mason, plan, face, 0, storey - 0.045F, style.wall);
    addCeiling(mason, plan, style);
    onSides(mason, plan, ".", [&] {
        mason.prism({{-0.06F, 0.2F}, {0.06F, 0.2F}, {0.06F, 0.42F}, {0, 0.49F}, {-0.06F, 0.42F}},
                    face, face + 0.006F, glass);
        mason.block(0.09F, 0.17F, 0.2F, face, face + 0.025F, style.trim);
    });
}

void gabledRoof(Mason& mason, Plan plan, const Style& style) {
    onSides(mason, plan, "j", [&] { addRidge(mason, 0.5, style); });
    const auto joints = std::ranges::count(plan, 'j');
    if (joints == 2 && plan[0] != plan[2]) return addPyramid(mason, ridge, style);
    if (joints == 2) return onSides(mason, plan, ".", [&] { addDormer(mason, style); });
    onSides(mason, joints == 0 ? "g.g." : "..g.", "g", [&] { addGable(mason, style); });
    mason.box({0.1F, 0.25F, -0.22F}, {0.22F, 0.62F, -0.1F}, 0xa9766a);
    mason.box({0.085F, 0.62F, -0.235F}, {0.235F, 0.66F, -0.085F}, 0x6f655e);
}

void spire(Mason& mason, Plan /*plan*/, const Style& style) {
    constexpr float height = 0.95F;
    addPyramid(mason, height, style);
    mason.frustum(4, 0.035F, 0, height - 0.07F, height + 0.14F, 0xf0c24b);
}

void battlements(Mason& mason, Plan plan, const Style& style) {
    mason.frustum(4, face, eaves, 0, 0.08F, style.trim);
    onSides(mason, plan, ".", [&] {
        mason.box({-eaves, 0.08F, face}, {face, 0.18F, eaves}, style.wall);
        for (const float x : {-eaves, -0.2F, 0.06F, 0.33F})
            mason.box({x, 0.18F, face}, {x + 0.14F, 0.28F, eaves}, style.wall);
    });
    mason.frustum(4, 0.012F, 0.012F, 0.08F, 0.68F, 0x6b4226);
    mason.prism({{0, 0.48F}, {0.3F, 0.58F}, {0, 0.67F}}, -0.008F, 0.008F, style.shutters);
}

}  // namespace tilewave::town
