// What a .wfc file lists.
#pragma once

#include <array>

#include <QImage>

#include "core/files/input_error.h"

namespace tilewave {

struct WfcTile {
    QString name;
    QString path;
    Place place;
    double weight;
    int variantCount;
    QImage picture{};
};

struct WfcVariant {
    std::size_t tile;
    int variant;
    QString rowName;
    std::array<int, 6> ids{};  // by Direction
};

}  // namespace tilewave
