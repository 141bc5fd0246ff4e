// The names that the command line, the editor and the files have in common.
#pragma once

#include <QStringList>

#include "core/engine/autotile/layout.h"
#include "core/engine/map/map_result.h"
#include "core/engine/map/settings.h"
#include "core/engine/solver/method.h"

namespace tilewave {

/// These names are part of the command line and the file formats, and are never translated.
QString nameOf(Order order);
QString nameOf(GuideKind guide);
QString nameOf(LandShape shape);
QString nameOf(Frequency frequency);
QStringList frequencyNames();  // in the order of Frequency
QString nameOf(Wrap wrap);
std::optional<Wrap> wrapNamed(const QString& name);

/// "hex" is pointy. The name leaves out which lines are staggered, and an irregular grid's seed.
QString nameOf(const Topology& grid);
std::optional<Topology> gridNamed(const QString& name);
QStringList gridNames();
QString titleOf(const Topology& grid);

/// The remedies' names, indexed by Remedy.
QStringList remedyNames();

/// "road" is any of its variants, and "road 1" is that one.
QString nameOf(Pin pin, const Model& model);
std::optional<Pin> pinNamed(const QString& name, const Model& model);

/// The order in which sides are listed to the user.
inline constexpr std::array listedSides = {
    Direction::North,     Direction::East,      Direction::South, Direction::West,
    Direction::SouthWest, Direction::NorthEast, Direction::Up,    Direction::Down};

QString nameOf(Direction side);
std::optional<Direction> sideNamed(const QString& name);
/// The sides' names, indexed by Direction. 4 are a square's, and 6 a cube's.
QStringList sideNames(std::size_t count = directionCount);
/// "all", or sides with commas between them. The flags are indexed by Direction.
QString nameOfEdges(const std::array<bool, 4>& edges);
std::optional<std::array<bool, 4>> edgesNamed(const QString& name);

QString nameOf(const Layout& layout);
QStringList layoutNames();

/// "road", or "road 1" for a variant.
QString labelOf(const Tile& tile);

/// The name to show to the user. The built-in tiles are translated.
QString nameOf(const Model& model, TileId tile);
QString nameOf(const Model& model, StateId state);

/// `name` if it is free, or else `name` + `mark` + the lowest number from 2 up that makes it free.
QString unusedName(const QString& name, const QString& mark, const QStringList& taken);

/// "(4, 2)", counted from 0 at the top left. Above the lowest floor, z comes third.
QString labelOf(Point point);
/// "30 x 19", or "12 x 12 x 6".
QString labelOf(Extent size);
/// "on its right", "above it" and so on; in 3D, by the compass.
QString phraseFor(Direction side, const Model& model);
/// A face of a module, by the compass and translated.
QString titleOf(Direction face, CellShape shape = CellShape::Square);

}  // namespace tilewave
