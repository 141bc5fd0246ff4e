// Thumbnails of the maps that other seeds give, with the same rules, settings and pins.
#pragma once

#include <QTimer>
#include <QWidget>

#include "widgets/session/background_task.h"
#include "widgets/session/document.h"

class QListWidget;
class QToolButton;

namespace tilewave {

class SeedStrip : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive this.
    explicit SeedStrip(Document& document);

    BackgroundTask& task() { return drawing_; }

protected:
    void showEvent(QShowEvent* /*event*/) override { follow(); }
    void resizeEvent(QResizeEvent* /*event*/) override { follow(); }

private:
    int room() const;
    void follow();
    void list();
    void drawMissing();
    void showMore();
    void pick(int row);

    Document& document_;
    QListWidget* list_;
    QToolButton* more_;
    Generator shown_;  // its seed is the strip's first
    int drawn_ = 0;
    QTimer settled_{this};
    BackgroundTask drawing_{this};
};

}  // namespace tilewave
