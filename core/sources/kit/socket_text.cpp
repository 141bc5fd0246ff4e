#include "core/sources/kit/socket_text.h"

#include <QRegularExpression>

#include "core/text/wording.h"

namespace tilewave {

std::string faceName(const std::string& module, Direction side) {
    return module + '.' + nameOf(side).toStdString();
}

QString textOf(const Socket& socket, Direction side) {
    QString name = QString::fromStdString(socket.name);
    if (socket.poses == anyPose) return name;
    const int pose = std::countr_zero(socket.poses);
    return isVertical(side) ? name + u'@' + QString::number(pose)
                            : name + (pose == 0 ? u'>' : u'<');
}

QString socketTextOf(const KitRecipe& recipe, const Kit& kit, ModuleFace face) {
    const QString own = recipe.noteOn(kit.set->shapes[face.module].name).sockets[index(face.side)];
    return own.isEmpty() ? textOf(kit.modules[face.module].sockets[index(face.side)], face.side)
                         : own;
}

void correctSocket(KitRecipe& recipe, const Kit& kit, std::size_t module, Direction face,
                   const QString& text, bool everywhere) {
    const auto proposed = [&](std::size_t of, Direction side) {
        return socketTextOf({}, kit, {of, side});
    };
    const auto current = [&](std::size_t of, Direction side) {
        return socketTextOf(recipe, kit, {of, side});
    };
    const QString before = current(module, face);
    for (std::size_t i = 0; i < kit.modules.size(); ++i)
        for (const Direction side : kit.faces())
            if (everywhere ? current(i, side) == before && (isVertical(side)) == (isVertical(face))
                           : i == module && side == face)
                recipe.notes[kit.set->shapes[i].name].sockets[index(side)] =
                    text == proposed(i, side) ? QString() : text;
    std::erase_if(recipe.notes, [](const auto& entry) { return entry.second == ModuleNote(); });
}

void joinFaces(KitRecipe& recipe, const Kit& kit, ModuleFace first, ModuleFace second) {
    QString text = socketTextOf(recipe, kit, first);
    if (text.endsWith(u'<') || text.endsWith(u'>')) text.back() = text.back() == u'<' ? u'>' : u'<';
    // Air is every face that nothing touches, and those have nothing else in common.
    const bool isAir = socketTextOf(recipe, kit, second).toStdString() == airSocket;
    correctSocket(recipe, kit, second.module, second.side, text, !isAir);
}

SocketReader::SocketReader(const Kit& kit) : shape_(kit.set->shape) {
    for (std::size_t i = 0; i < kit.modules.size(); ++i) {
        for (const Direction side : kit.faces()) {
            const Socket& socket = kit.modules[i].sockets[index(side)];
            known_[QString::fromStdString(faceName(kit.set->shapes[i].name, side))] = socket;
            if ((socket.poses & 1) != 0) known_[QString::fromStdString(socket.name)] = socket;
        }
    }
}

Socket SocketReader::read(const QString& text) const {
    static const QRegularExpression form(R"(^\s*(.*?)\s*([<>]|@(?:1[01]|\d))?\s*$)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch parts = form.match(text);
    const QString mark = parts.captured(2);
    Socket socket = known_.value(parts.captured(1), {parts.captured(1).toStdString()});
    if (mark.isEmpty()) return {socket.name};
    const int pose = mark == u"<" ? 4 : mark.mid(1).toInt();
    return {socket.name, oriented(socket.poses == anyPose ? Poses(1) : socket.poses, pose,
                                  mark.front() == u'@' ? shape_ : CellShape::Square)};
}

}  // namespace tilewave
