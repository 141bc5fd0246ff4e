// The land's size, art and numbers.
#pragma once

#include "widgets/menus/land_menu.h"

namespace tilewave {

class LandPanel : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive this.
    LandPanel(Document& document, const LandMenu::Controls& controls, QWidget* parent = nullptr);

private:
    QWidget* createSize();
    QWidget* createArtName();

    Document& document_;
};

}  // namespace tilewave
