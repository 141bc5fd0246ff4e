// Reads a folder of models as a kit, guessing its cell and its pivot where they are not given.
#include <QDir>

#include "core/files/input_error.h"
#include "core/sources/kit/kit_proposal.h"
#include "core/sources/kit/socket_proposal.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

/// A voxel module is as large as its file says, however little of it is filled.
Bounds extentOf(const Shape& shape) {
    const Extent size = shape.voxels.extent();
    if (shape.voxels.values().empty()) return boundsOf(shape.mesh);
    const QVector3D half(float(size.width) / 2, 0, float(size.height) / 2);
    return {-half, half + QVector3D(0, float(size.depth), 0)};
}

/// The commonest length, to three digits, and how many have it. The longer wins a tie.
std::pair<int, double> commonestOf(const std::vector<float>& lengths) {
    std::map<double, int> counts;
    for (const float length : lengths)
        if (length >= smallestKitCell && length <= largestKitCell)
            ++counts[QString::number(length, 'g', 3).toDouble()];
    std::pair best(0, 1.0);
    for (const auto& [length, count] : counts) best = std::max(best, {count, length});
    return best;
}

/// Guesses the cell from the commonest module size, since single modules may overhang their cell or
/// fill only part of it.
QSizeF likelyCell(const std::vector<Bounds>& all, bool areVoxels, CellShape shape) {
    std::vector<float> lengths;
    for (const Bounds& bounds : all)
        lengths.push_back(shape == CellShape::Square
                              ? std::max(bounds.size().x(), bounds.size().z())
                              : std::min(bounds.size().x(), bounds.size().z()));
    const double width = commonestOf(lengths).second;
    lengths.clear();
    for (const Bounds& bounds : all)
        if (areVoxels || bounds.size().y() > 0.6 * width) lengths.push_back(bounds.size().y());
    const auto [count, height] = commonestOf(lengths);
    return {width, count > int(!areVoxels) ? height : width};
}

/// Guesses where the models' origin lies in the cell: on each axis, the middle or the end that
/// leaves the least sticking out.
QVector3D likelyPivot(const std::vector<Bounds>& all, QVector3D cell) {
    QVector3D pivot;
    for (int axis = 0; axis < 3; ++axis) {
        const auto overhang = [&](float share) {
            float sum = 0;
            for (const Bounds& bounds : all)
                sum += std::max(0.0F, -share * cell[axis] - bounds.low[axis]) +
                       std::max(0.0F, bounds.high[axis] - (1 - share) * cell[axis]);
            return sum;
        };
        pivot[axis] = axis == 1 ? std::ranges::min({0.0F, 0.5F}, {}, overhang)
                                : std::ranges::min({0.5F, 0.0F, 1.0F}, {}, overhang);
    }
    return {pivot.x(), pivot.z(), pivot.y()};
}

void moveShape(Shape& shape, const QMatrix4x4& matrix) {
    for (MeshPart& part : shape.mesh) part.transform(matrix);
}

/// Adds to each module the mesh of its base module. A base's own base is not included. Returns
/// whether any module has one.
bool addBases(std::vector<Shape>& shapes, const std::vector<std::string>& proposed,
              const SourceRequest& request, ModelReader& reader) {
    const auto baseOf = [&](std::size_t i) {
        return request.kit->noteOn(shapes[i].name).base.value_or(proposed[i]);
    };
    std::map<std::string, Mesh> bases;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const auto base = std::ranges::find(shapes, baseOf(i), &Shape::name);
        if (base != shapes.end())
            bases.try_emplace(base->name, base->mesh);
        else if (!baseOf(i).empty())
            throw InputError({request.location},
                             Text::tr("The kit has no module called \"%1\" to stand others on.")
                                 .arg(QString::fromStdString(baseOf(i))),
                             Text::tr("Put its file back, or choose another."));
    }
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const auto base = bases.find(baseOf(i));
        if (base == bases.end()) continue;
        reader.spendVertices(3 * triangleCount(base->second), request.location);
        shapes[i].mesh.insert(shapes[i].mesh.end(), base->second.begin(), base->second.end());
        shapes[i].voxels = {};
    }
    return !bases.empty();
}

QString remedyForNoModels(const QString& folder) {
    const QStringList kits = kitsIn(folder);
    return kits.isEmpty() ? Text::tr("Name one that has .vox, .gltf, .glb or .obj files.")
                          : Text::tr("Choose one of: %1.").arg(kits.join(u", "));
}

std::vector<Shape> readShapes(const SourceRequest& request, ModelReader& reader, Job& job) {
    const QStringList paths = modelsIn(request.location);
    if (paths.isEmpty())
        throw InputError({request.location}, Text::tr("There is no folder of 3D modules here."),
                         remedyForNoModels(request.location));
    QMatrix4x4 upright;
    upright.rotate(-90, 1, 0, 0);
    std::vector<Shape> shapes;
    QStringList names;
    for (const QString& path : paths) {
        job.report(shapes.size(), paths.size());
        Shape& shape = shapes.emplace_back(reader.read(path));
        if (request.kit->isZUp && !isVoxName(path)) moveShape(shape, upright);
        names << unusedName(QString::fromStdString(shape.name), "-", names);
        shape.name = names.back().toStdString();
    }
    if (std::ranges::none_of(shapes, &Mesh::empty, &Shape::mesh))
        shapes.push_back({unusedName("empty", "-", names).toStdString()});
    return shapes;
}

}  // namespace

QStringList modelsIn(const QString& folder) {
    QStringList paths;
    if (!QFileInfo(folder).isDir()) return paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
        if (isModelName(file.fileName())) paths << file.filePath();
    return paths;
}

QStringList kitsIn(const QString& folder) {
    QStringList kits;
    if (QFileInfo(folder).isDir())
        kits = QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    kits.removeIf(
        [&](const QString& inner) { return modelsIn(QDir(folder).filePath(inner)).isEmpty(); });
    return kits;
}

bool isHexagonalKit(const SourceRequest& request, Job& job) {
    ModelReader reader(job);
    std::vector<Bounds> bounds;
    std::ranges::transform(readShapes(request, reader, job), std::back_inserter(bounds), extentOf);
    return likelyShape(bounds) != CellShape::Square;
}

Source loadKitFolder(const SourceRequest& request, Job& job) {
    const KitRecipe& recipe = *request.kit;
    ModelReader reader(job);
    const auto set = std::make_shared<ShapeSet>();
    set->shapes = readShapes(request, reader, job);
    std::vector<Bounds> bounds;
    std::ranges::transform(set->shapes, std::back_inserter(bounds), extentOf);
    const bool areVoxels = !set->shapes.front().voxels.values().empty();
    if (recipe.proposesUse && !areVoxels) set->shape = likelyShape(bounds);
    set->cell = recipe.cell.value_or(likelyCell(bounds, areVoxels, set->shape));
    const QVector3D cell(float(set->cell.width()), float(set->cell.height()),
                         float(set->cell.width()));

    Kit kit{.set = set, .modules = {}, .pivot = recipe.pivot.value_or(likelyPivot(bounds, cell))};
    set->voxelShift = QVector3D(kit.pivot.x() - 0.5F, kit.pivot.z(), kit.pivot.y() - 0.5F) * cell;
    QMatrix4x4 centring;
    centring.translate(set->voxelShift);
    for (Shape& shape : set->shapes) moveShape(shape, centring);
    std::vector<Sockets> proposed = proposeSockets(*set, recipe.tolerance, job);
    const bool isFlat = recipe.proposesUse && !areVoxels && !stacks(proposed, *set);
    const auto bases = isFlat ? proposeBases(*set) : std::vector<std::string>(set->shapes.size());
    if (addBases(set->shapes, bases, request, reader) || isFlat)
        proposed = (isFlat ? proposeRimSockets : proposeSockets)(*set, recipe.tolerance, job);
    // Only voxel kits mirror by default, because a mirror would reverse any writing on a texture.
    for (const Sockets& sockets : proposed)
        kit.modules.push_back(
            {.sockets = sockets, .mirrors = areVoxels, .base = bases[kit.modules.size()]});
    if (recipe.proposesUse) isFlat ? proposeFlatUse(kit) : proposeGround(kit);
    Source source = compileKit(std::move(kit), request, job);
    if (source.model.hasRungs())
        source.defaults = {.size = {20, 18, 1}, .featureSize = 32, .shape = LandShape::Lakes};
    for (std::size_t i = 0; i < set->shapes.size(); ++i)
        if (source.kit->modules[i].weight == 0 && !recipe.noteOn(set->shapes[i].name).weight)
            source.warnings << Text::tr(
                                   "%1: \"%2\" is larger than a cell, so it has no weight. Give it "
                                   "one under Sockets to use it.")
                                   .arg(request.location,
                                        QString::fromStdString(set->shapes[i].name));
    source.files = reader.files;
    source.warnings << reader.warnings;
    return source;
}

}  // namespace tilewave
