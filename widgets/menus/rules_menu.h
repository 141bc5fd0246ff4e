// The Rules menu: importing and editing tilesets, swapping art, and the tile guide.
#pragma once

#include <QMenu>

#include "widgets/files/project_files.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

class RulesMenu : public QMenu {
    Q_OBJECT

public:
    /// `toolState` and `files` must outlive this.
    RulesMenu(ToolState& toolState, ProjectFiles& files);

    /// Opens the tileset dialog on a sheet or a folder, for a new project.
    void import(const QString& path);

    /// The actions that start a new project. The File menu shows them too.
    const QList<QAction*>& importActions() const { return imports_; }
    QAction* addExampleAction() const { return addExample_; }

    /// Opens the source's own dialog. Enabled while the source is a recipe or a ladder.
    QAction* editAction() const { return edit_; }

private:
    void addImports();
    void addTiled();
    void addArt();
    void editTileset();
    void offerMapOf(const Generator& former);
    void editLadder();
    void takeRulesOf(const QString& path);
    void swapArt(const QString& path);
    void showGuide();

    ToolState& toolState_;
    ProjectFiles& files_;
    Document& document_;
    QAction* addExample_ = nullptr;
    QAction* edit_ = nullptr;
    QList<QAction*> art_;
    QList<QAction*> imports_;
};

}  // namespace tilewave
