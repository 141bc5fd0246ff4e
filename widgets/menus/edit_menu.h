// Undo and redo, and all that can be done with a selection.
#pragma once

#include <QMenu>

#include "widgets/session/tool_state.h"

class QToolBar;

namespace tilewave {

class ToolDriver;

class EditMenu : public QMenu {
    Q_OBJECT

public:
    /// The tool state and the driver must outlive this.
    EditMenu(ToolState& toolState, ToolDriver& driver, QWidget* window);

    void addToolsTo(QToolBar& tools) const;

    /// The actions that need a selection.
    const QList<QAction*>& selectionActions() const { return onSelection_; }

signals:
    /// The user wants whatever is going on stopped.
    void cancelRequested();

private:
    using Change = std::function<Edited(Project, LayerId, const Region&, Job&)>;

    void addHistory();
    void addChanges();
    void addClipboard();
    void addSelecting();
    void change(const QString& label, const Change& change);
    void copy();
    void showState();

    ToolState& toolState_;

    ToolDriver& driver_;
    std::shared_ptr<const NamedMap> clip_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* paste_ = nullptr;

    QList<QAction*> onSelection_;
};

}  // namespace tilewave
