// What only a 3D map has: floors, a camera, and an example for its kit.
#pragma once

#include <QMenu>

namespace tilewave {

class KitEditor;
class CentralView;

class Menu3d : public QMenu {
    Q_OBJECT

public:
    /// Both must outlive this.
    Menu3d(CentralView& central, KitEditor& kit, QWidget* window);

    QAction* exampleAction() const { return example_; }

private:
    QAction* example_ = nullptr;
};

}  // namespace tilewave
