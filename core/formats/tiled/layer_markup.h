// The elements and attributes that stand for layers in a Tiled file, but for their cells.
#pragma once

#include "core/formats/tiled/tiled_writer.h"

namespace tilewave {

/// A part of a flattened tree of layers.
using LayerSpan = std::span<const TiledLayer>;

/// A span for each outermost layer, which holds that layer and then those inside it. They are in
/// the order of a Tiled file, from the bottom up.
std::vector<LayerSpan> branchesOf(LayerSpan layers);

/// The attributes to set on a layer to change its style.
std::vector<Attribute> styleChanges(const LayerStyle& from, const LayerStyle& to);

/// What a map or a layer says of itself, apart from its size, its style and its contents: its
/// class, properties, parallax and background.
Element notesOf(const Element& element);
/// Gives the notes to an element of a file in that folder.
void addNotes(Element& element, const Element& notes, const QDir& folder);

/// A new layer with nothing in it but its notes. LayerKind::Other gives an object layer.
Element layerElementOf(const TiledLayer& layer, qint64 id, Extent size, const QDir& folder);

/// The text of a group that goes before its layers, and the text that goes after them.
std::pair<QString, QString> groupTextOf(const Element& group, Syntax syntax, int depth);

}  // namespace tilewave
