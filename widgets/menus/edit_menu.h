// Undo and redo, the clipboard, and flipping and turning.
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

    QList<QAction*> historyActions() const { return {undo_, redo_}; }
    const QList<QAction*>& turningActions() const { return turning_; }

    /// Copy, and Clear.
    QList<QAction*> selectionActions() const { return {copy_, clear_}; }

signals:
    /// The user wants whatever is going on stopped.
    void cancelRequested();

private:
    void addHistory();
    void addClipboard();
    void addTurning();
    void copy();
    void clear(const QString& label, Strokes strokes);
    void paste(bool isInPlace);
    void showState();

    ToolState& toolState_;
    ToolDriver& driver_;
    std::shared_ptr<const Stamp> clip_;  // which stays when another map is shown
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* cut_ = nullptr;
    QAction* copy_ = nullptr;
    QAction* clear_ = nullptr;
    QList<QAction*> pasting_;
    QList<QAction*> turning_;
};

}  // namespace tilewave
