// What only a 3D map has: floors, a camera, and an example for its kit.
#pragma once

#include <QMenu>

namespace tilewave {

class KitEditor;
class Stage;

class SolidMenu : public QMenu {
    Q_OBJECT

public:
    /// Both must outlive this.
    SolidMenu(Stage& stage, KitEditor& kit, QWidget* window);

    QAction* exampleAction() const { return example_; }

private:
    QAction* example_ = nullptr;
};

}  // namespace tilewave
