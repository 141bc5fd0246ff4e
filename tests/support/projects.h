// What tests ask of a project: its layers by name, its tree, all that it holds, and its faults.
#pragma once

#include <QStringList>

#include "core/document/project.h"

namespace tilewave::test {

/// The topmost layer with that title. There must be one.
const Layer& layerNamed(const Project& project, const QString& title);
Layer& layerNamed(Project& project, const QString& title);

/// The generator of the topmost layer that has one. There must be one.
Generator generatorOf(const Project& project);

/// The titles from the top down, with each group's layers in brackets: "Trees, Low[Land, island]".
QString treeOf(const Project& project);

/// All that a project holds, as lines of text that owe nothing to the project file's writer.
QStringList contentOf(const Project& project);
QStringList contentOf(const Generator& generator);

/// Each cell of a layer of gids by its tileset, tile and flags, which outlast a change of gids.
QStringList tilesOfGids(const Project& project, const Layer& layer);

/// A line for each object of the layer, and for each tileset that is kept and each of its tiles
/// that has properties. They are sorted.
QStringList objectsOf(const Project& project, const Layer& layer);
QStringList tilesetsOf(const Project& project);

/// The first way in which the project or what it has set aside is unsound, or nothing. Layers must
/// form a tree and have one size, and the maps that the solver made must keep to their rules.
QString faultIn(const Project& project);

}  // namespace tilewave::test
