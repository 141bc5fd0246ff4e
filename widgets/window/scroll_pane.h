// Holds a dock's content, and scrolls it when the window is too short, so that the window can still
// shrink. Content of a fixed height gets no more room than it needs.
#pragma once

#include <QScrollArea>

namespace tilewave {

class ScrollPane : public QScrollArea {
    Q_OBJECT

public:
    explicit ScrollPane(QWidget* content);

    QSize sizeHint() const override { return widget()->sizeHint().expandedTo(minimumSizeHint()); }
    QSize minimumSizeHint() const override;

signals:
    /// Content of a fixed height needs more than it did.
    void grown();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

}  // namespace tilewave
