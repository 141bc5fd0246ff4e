// The History dock: the steps of undo. A click goes back or forward to one.
#pragma once

#include <QListWidget>

#include "widgets/session/document.h"

namespace tilewave {

class HistoryPanel : public QListWidget {
    Q_OBJECT

public:
    /// The document must outlive this.
    explicit HistoryPanel(Document& document, QWidget* parent = nullptr);

private:
    void listSteps();

    Document& document_;
};

}  // namespace tilewave
