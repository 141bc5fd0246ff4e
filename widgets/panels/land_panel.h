// The land's size, art and numbers.
#pragma once

#include <QWidget>

#include "widgets/controls/shared_actions.h"
#include "widgets/session/document.h"

namespace tilewave {

class LandPanel : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive this.
    LandPanel(Document& document, const LandActions& controls, QWidget* parent = nullptr);

private:
    QWidget* createSize();
    QWidget* createArtName();

    Document& document_;
};

}  // namespace tilewave
