// Small 3D model files, written byte by byte so that they owe nothing to the program's writers.
#pragma once

#include <QJsonObject>

#include "core/formats/models/mesh.h"
#include "tests/support/scratch.h"

namespace tilewave::test {

QByteArray littleEndian(std::initializer_list<int> numbers);

/// A list of rows from the north for each floor, lowest first. A digit is that colour of the
/// default palette, and a dot is nothing.
QByteArray voxOf(const QList<QStringList>& floors);

/// Closed boxes, as quads.
QByteArray objOf(const std::vector<Bounds>& boxes);

/// A glTF file with one red box, whose node is the child of another. Its indices are bytes.
QJsonObject gltfOf(const Bounds& box, QVector3D childShift = {});
QByteArray glbOf(QJsonObject gltf);

/// A kit of air, a floor, and a pillar whose top fits nothing. Gives its folder.
QString writePillarKit(const Scratch& files);

}  // namespace tilewave::test
