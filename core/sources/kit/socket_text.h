// Sockets as text. A socket is a name, followed by > or < for an asymmetric side, or by @ and a
// variant for a top or bottom that is not symmetric under turns.
#pragma once

#include <QMap>

#include "core/sources/kit/kit.h"

namespace tilewave {

/// The socket of a face that the module's shape does not reach.
inline const std::string airSocket = "air";

/// A name such as "wall.north". Faces with the same profile as that face use it as their socket.
std::string faceName(const std::string& module, Direction side);

QString textOf(const Socket& socket, Direction side);

/// Sets the socket of a module's face; empty text restores the proposed socket. With `everywhere`,
/// every face that now has the same socket changes too.
void correctSocket(KitRecipe& recipe, const Kit& kit, std::size_t module, Direction face,
                   const QString& text, bool everywhere);

struct ModuleFace {
    std::size_t module;
    Direction side;

    bool operator==(const ModuleFace&) const = default;
};

/// The user's socket for the face, or else the proposed one.
QString socketTextOf(const KitRecipe& recipe, const Kit& kit, ModuleFace face);
/// Makes the second face, and those like it, fit the first.
void joinFaces(KitRecipe& recipe, const Kit& kit, ModuleFace first, ModuleFace second);

class SocketReader {
public:
    explicit SocketReader(const Kit& kit);

    /// Accepts any text. A face's name, such as "wall.north", means the socket proposed for that
    /// face.
    Socket read(const QString& text) const;

private:
    QMap<QString, Socket> known_;
    CellShape shape_;
};

}  // namespace tilewave
