// The actions that run the solver.
#pragma once

#include <QMenu>

class QToolBar;

namespace tilewave {

class Document;
class SolveController;

class MapMenu : public QMenu {
    Q_OBJECT

public:
    /// The document and the controller must outlive this.
    MapMenu(Document& document, SolveController& solve, QWidget* window);

    void addToolsTo(QToolBar& tools) const;

    QAction* newSeedAction() const { return newSeed_; }

signals:
    /// The user wants all long work stopped.
    void cancelRequested();

private:
    void showState();

    SolveController& solve_;
    QAction* generate_;
    QAction* newSeed_;
    QAction* play_;
    QAction* step_;
    QAction* restart_;
};

}  // namespace tilewave
