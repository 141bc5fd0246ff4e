// The settings of a whole 3D kit, and the modules that are assumed to surround its map.
#pragma once

#include <QWidget>

#include "widgets/files/kit_editor.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace tilewave {

class KitPanel : public QWidget {
    Q_OBJECT

public:
    /// The editor must outlive this.
    KitPanel(KitEditor& editor, QAction* teach);

private:
    void addFrame();
    void addBoundary();
    void showSource();
    void showBoundary();

    KitEditor& editor_;
    QFormLayout* form_;
    std::array<QDoubleSpinBox*, 2> cell_{};
    std::array<QDoubleSpinBox*, 3> pivot_{};
    QComboBox* up_ = nullptr;
    QDoubleSpinBox* tolerance_ = nullptr;
    QCheckBox* matches_ = nullptr;
    QCheckBox* proposes_ = nullptr;
    BoundaryModules<QComboBox*> boundary_{};
    int frameRows_ = 0;
    bool isShowing_ = false;
};

/// A spin box for a decimal number. It reports a value only once typing ends.
QDoubleSpinBox* decimalBox(const char* name, const QString& toolTip, double least, double most,
                           int decimals);

}  // namespace tilewave
