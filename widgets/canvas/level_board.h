// The document's level as the canvas shows it, previews included.
#pragma once

#include "widgets/canvas/page_cache.h"
#include "widgets/session/document.h"

namespace tilewave {

class LevelBoard : public QObject {
    Q_OBJECT

public:
    /// The document must outlive this.
    LevelBoard(const Document& document, QObject* parent);

    /// Both only while the document has a level. This must outlive the pages' use.
    const Level& level() const { return *shown_; }
    std::unique_ptr<PageCache> pagesAt(double cellPixels) const;

    /// Catches up with the document, which it otherwise does after all who follow that.
    void follow();

signals:
    /// The level is of another size, or looks another way.
    void replaced();

    void changed(const std::vector<tilewave::Cell>& cells);

private:
    const Document& document_;
    std::optional<Level> shown_;
};

}  // namespace tilewave
