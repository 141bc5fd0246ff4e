// Says in the status bar how like its example a map of patches is. Of a Tiled map it measures the
// cells that have changed.
#pragma once

#include <QLabel>

#include "core/engine/grid/chunked_grid.h"
#include "widgets/session/background_task.h"

namespace tilewave {

class Document;
struct Likeness;

class LikenessLabel : public QLabel {
    Q_OBJECT

public:
    /// The document must outlive this.
    explicit LikenessLabel(const Document& document);

private:
    /// Of a drawn map, only cells that have just been filled are measured.
    void measure(const Region& filled);
    void showFigures(const Likeness& likeness);

    const Document& document_;
    BackgroundTask measuring_{this};
};

}  // namespace tilewave
