// Says which frame each animated tile shows, and when that changes.
#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "core/formats/tiled/tile_notes.h"

namespace tilewave {

class AnimationClock : public QObject {
    Q_OBJECT

public:
    explicit AnimationClock(QObject* parent = nullptr);

    void setTilesets(const TilesetList& tilesets);

    /// While it is off, each tile shows its first frame.
    void setPlaying(bool isPlaying);

    bool isAnimated(Gid gid) const { return frames_.contains(gid & numberBits); }

    /// The gid of the tile's present frame, with the tile's own flags.
    Gid frameOf(Gid gid) const {
        return (gid & ~numberBits) | frames_.value(gid & numberBits, gid & numberBits);
    }

signals:
    void ticked();

private:
    void advance();

    TilesetList tilesets_;
    Animations animations_;
    QHash<Gid, Gid> frames_;
    bool isPlaying_ = false;
    QElapsedTimer time_;
    QTimer timer_{this};
};

}  // namespace tilewave
