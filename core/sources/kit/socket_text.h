// A socket as people write it: a name; for a lopsided side, with > or < after it; and for a top or
// a bottom that turns, with @ and a variant.
#pragma once

#include <QMap>

#include "core/sources/kit/kit.h"

namespace tilewave {

/// Of a face that nothing touches.
inline const std::string airSocket = "air";

/// Such as "wall.north", which also names the socket of the faces that are like it.
std::string faceName(const std::string& module, Direction side);

QString textOf(const Socket& socket, Direction side);

/// Gives a module's face the socket, or with no text its proposal. With `everywhere`, so does each
/// face that has the same socket now.
void correctSocket(KitRecipe& recipe, const Kit& kit, std::size_t module, Direction face,
                   const QString& text, bool everywhere);

class SocketReader {
public:
    explicit SocketReader(const Kit& kit);

    /// Any text is a socket. A face's name stands for the socket that is proposed for that face.
    Socket read(const QString& text) const;

private:
    QMap<QString, Socket> known_;
};

}  // namespace tilewave
