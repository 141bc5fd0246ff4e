// One module of a kit: whether and how it is used, and the socket on each of its faces.
#pragma once

#include <QWidget>

#include "widgets/files/kit_editor.h"
#include "widgets/session/tool_state.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;

namespace tilewave {

class SocketView;

class ModulePanel : public QWidget {
    Q_OBJECT

public:
    /// `editor` and `toolState` must outlive this. The panel shows the brush's module.
    ModulePanel(KitEditor& editor, const ToolState& toolState);

    void showModuleOf(TileId tile);

private:
    void addUse(QFormLayout& form);
    void addSockets(QFormLayout& form);
    void change(const std::function<void(ModuleNote&)>& edit);
    void setSocket(Direction face, const QString& text);
    void listModules();
    void showModule();

    KitEditor& editor_;
    std::shared_ptr<const Kit> kit_;
    QComboBox* modules_;
    SocketView* picture_;
    QLabel* hint_;
    QFormLayout* form_;
    QCheckBox* used_ = nullptr;
    QCheckBox* turns_ = nullptr;
    QCheckBox* mirrors_ = nullptr;
    QDoubleSpinBox* weight_ = nullptr;
    std::array<QComboBox*, directionCount> sockets_{};
    std::array<QAction*, directionCount> lonely_{};
    QComboBox* base_ = nullptr;
    QCheckBox* everywhere_ = nullptr;
    bool isShowing_ = false;
};

}  // namespace tilewave
