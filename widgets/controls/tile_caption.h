// What the editor calls a tile beside its picture. The name of a stack of Tiled tiles, such as
// "sheet:125+sheet:168+-", is for files and options, so such a tile goes by its number instead.
#pragma once

#include "core/sources/source.h"

namespace tilewave {

QString captionOf(const Source& source, TileId tile);
QString captionOf(const Source& source, StateId state);
/// For the name of a tile. Any other name, such as a terrain's, stays as it is.
QString captionOf(const Source& source, const std::string& name);

/// What a search finds a tile by: its caption and, for a stack, what its tilesets say of its parts.
QString searchWordsOf(const Source& source, TileId tile);

/// A message, with captions in place of the names of stacks that it quotes.
QString withCaptions(const QString& text, const Source& source);

/// A message as HTML, with pictures in place of those names.
QString withPictures(const QString& text, const Source& source, int pixels);

}  // namespace tilewave
