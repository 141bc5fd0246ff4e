// The 3D menu: floors, the camera, and teaching the kit by example.
#pragma once

#include <QMenu>

namespace tilewave {

class KitEditor;
class CentralView;

class Menu3d : public QMenu {
    Q_OBJECT

public:
    /// `central` and `kit` must outlive this.
    Menu3d(CentralView& central, KitEditor& kit, QWidget* window);

    QAction* exampleAction() const { return example_; }

private:
    QAction* example_ = nullptr;
};

}  // namespace tilewave
