// Holds a dock's content, and scrolls it when the window is too short, so that the window can still
// shrink.
#pragma once

#include <QScrollArea>

namespace tilewave {

class ScrollPane : public QScrollArea {
    Q_OBJECT

public:
    explicit ScrollPane(QWidget* content);

    QSize sizeHint() const override { return widget()->sizeHint().expandedTo(minimumSizeHint()); }
    QSize minimumSizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

}  // namespace tilewave
