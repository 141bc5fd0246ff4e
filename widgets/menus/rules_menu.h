// Making and changing tilesets, and the guide to one.
#pragma once

#include <QMenu>

#include "widgets/files/project_files.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

class RulesMenu : public QMenu {
    Q_OBJECT

public:
    /// Both must outlive this.
    RulesMenu(ToolState& toolState, ProjectFiles& files);

    /// Opens the tileset dialog on a sheet or a folder, for a new project.
    void import(const QString& path);

    /// Those that start a new project, which the File menu has too.
    const QList<QAction*>& importActions() const { return imports_; }
    QAction* addExampleAction() const { return addExample_; }

    /// It is enabled while the source is a recipe or a ladder.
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
