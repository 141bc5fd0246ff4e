#include "core/sources/wfc/wfc_shapes.h"

#include <QColor>

#include "core/sources/kit/socket_proposal.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

QRgb colourOfNumber(std::size_t number, int saturation) {
    return QColor::fromHsv(int((number * 67 + 20) % 360), saturation, 215).rgb();
}

/// The id that the most sides have, which is taken to be plain ground.
int commonestId(const std::vector<WfcVariant>& table, int air) {
    std::map<int, int> counts = {{air, -1}};
    for (const WfcVariant& variant : table)
        for (const int id : std::span(variant.ids).first(4)) counts[id] += int(id != air);
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

/// A placeholder that shows a tile's edge ids: a slab if any side is not air, an arm to each side
/// with an id other than `plain`, and a post if the top or bottom is not air.
Mesh standInFor(const WfcVariant& row, int air, int plain, QVector3D cell) {
    MeshPart part;
    const auto box = [&](QVector3D low, QVector3D high, QRgb colour) {
        addBox(part, {low * cell, high * cell}, colour);
    };
    const auto sides = std::span(row.ids).first(4);
    const bool isGrounded = std::ranges::any_of(sides, [&](int id) { return id != air; });
    if (isGrounded) box({-0.5, 0, -0.5}, {0.5, 0.15F, 0.5}, 0x9cc27a);
    bool hasArm = false;
    for (const Direction side : squareSides) {
        const int id = row.ids[index(side)];
        if (id == air || id == plain) continue;
        const QVector3D way(float(stepTowards(side).x), 0, float(stepTowards(side).y));
        const QVector3D half = QVector3D(0.18F, 0, 0.18F) - way * way * 0.02F;
        box(way * 0.34F - half, way * 0.34F + half + QVector3D(0, 0.3F, 0),
            colourOfNumber(std::size_t(std::abs(id)), 130));
        hasArm = true;
    }
    const bool rises = row.ids[index(Direction::Up)] != air;
    const bool rests = row.ids[index(Direction::Down)] != air && !isGrounded;
    const float half = rises || rests ? 0.32F : 0.18F;
    if (rises || rests || hasArm)
        box({-half, 0, -half}, {half, rises ? 1 : 0.4F, half}, colourOfNumber(row.tile, 70));
    return part.indices.empty() ? Mesh() : Mesh{part};
}

}  // namespace

ShapeSet readWfcShapes(const WfcCell& cell, const std::vector<WfcTile>& tiles,
                       const std::vector<WfcVariant>* table, ModelReader& reader) {
    const QVector3D size = cell.box.size();
    ShapeSet set{{size.x(), size.y()}};
    QMatrix4x4 centring;
    centring.scale(1, 1, size.x() / size.z());
    centring.translate(-QVector3D(cell.box.centre().x(), cell.box.low.y(), cell.box.centre().z()));
    constexpr int air = -1;
    const int plain = table != nullptr ? commonestId(*table, air) : air;
    bool hasStandIns = false;
    for (const WfcTile& tile : tiles) {
        Shape shape;
        if (isModelName(tile.path) && (table == nullptr || QFileInfo::exists(tile.path))) {
            shape.mesh = reader.read(tile.path).mesh;
            for (MeshPart& part : shape.mesh) part.transform(centring);
        } else if (table != nullptr) {
            shape.mesh =
                standInFor((*table)[set.shapes.size()], air, plain, {size.x(), size.y(), size.x()});
            hasStandIns = hasStandIns || !shape.mesh.empty();
        }
        shape.name = tile.name.toStdString();
        set.shapes.push_back(std::move(shape));
    }
    const QString remedy = Text::tr("Give each tile the path of a .glb, .gltf, .obj or .vox file.");
    if (table == nullptr && reader.files.isEmpty())
        throw InputError(cell.place, Text::tr("There are no models to read the edges off."),
                         remedy);
    if (hasStandIns)
        reader.warnings << cell.place.text() + ": " +
                               Text::tr(
                                   "Tiles with no model of their own are shown as stand-ins.") +
                               u' ' + remedy;
    return set;
}

void readIdsOffShapes(const ShapeSet& set, std::vector<WfcVariant>& variants,
                      const std::vector<Direction>& sides, const Job& job) {
    const std::vector<Sockets> proposed = proposeSockets(set, KitRecipe().tolerance, job);
    std::map<Socket, int> ids;
    for (WfcVariant& variant : variants) {
        const Sockets sockets = oriented(proposed[variant.tile], variant.variant);
        for (const Direction side : sides) {
            // Equal ids fit, so two faces that meet must be viewed from the same direction.
            Socket socket = sockets[index(side)];
            if (!isVertical(side) && !isForward(side)) socket.poses = oriented(socket.poses, 4);
            variant.ids[index(side)] = ids.try_emplace(socket, int(ids.size())).first->second;
        }
    }
}

}  // namespace tilewave
