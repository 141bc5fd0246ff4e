// A dock's content, which scrolls when the window is too low for it instead of holding the window
// open. Content of a fixed height gets no more room than it needs.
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
