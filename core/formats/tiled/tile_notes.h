// What a tileset says about its tiles besides their pictures: animation, collision and words.
#pragma once

#include <QHash>
#include <QPainterPath>

#include "core/formats/tiled/scene.h"

namespace tilewave {

/// The property that marks a tile as solid.
inline constexpr QStringView collisionProperty = u"collides";

bool saysCollides(const Properties& properties);

/// Whether every tile in a layer of that name is solid.
inline bool isCollisionLayer(const QString& name) {
    return name.contains(u"colli", Qt::CaseInsensitive);
}

/// The animated tiles of a map's tilesets.
class Animations {
public:
    explicit Animations(const TilesetList& tilesets = {});

    bool isEmpty() const { return tiles_.empty(); }

    /// For each animated tile's number, that of the frame which it shows after so many
    /// milliseconds.
    QHash<Gid, Gid> framesAt(qint64 time) const;

private:
    struct Frame {
        Gid gid;
        qint64 end;  // in milliseconds from the start of the loop
    };
    std::map<Gid, std::vector<Frame>> tiles_;
};

/// The solid part of a tile that is in the first cell, in pixels: its collision shapes, or all of
/// it if it has the collisionProperty. It is empty for a tile that can be walked on.
QPainterPath collisionOf(Gid gid, const Scene& scene);

/// What a search finds a tile by: its id, class, file, terrains and properties.
QStringList wordsOf(const TilesetList::Entry& entry, int id);

}  // namespace tilewave
