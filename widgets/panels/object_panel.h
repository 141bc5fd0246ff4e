// The Object dock: the name, class, place and properties of the selected objects.
#pragma once

#include <QWidget>

#include "widgets/session/tool_state.h"

class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace tilewave {

class PropertyTable;

class ObjectPanel : public QWidget {
    Q_OBJECT

public:
    /// The tool state must outlive this.
    explicit ObjectPanel(ToolState& toolState, QWidget* parent = nullptr);

private:
    QDoubleSpinBox* numberBox(const char* key, const QString& label, double least);
    void change(const std::function<void(MapObject&)>& edit);
    void showObjects();

    ToolState& toolState_;
    QLabel* hint_;
    QWidget* fields_;
    QLineEdit* name_;
    QLineEdit* class_;
    std::array<QDoubleSpinBox*, 5> numbers_;  // x, y, width, height and rotation
    PropertyTable* properties_;
};

}  // namespace tilewave
