// One tab of the tileset dialog: its controls, and what the pointer does on the sheet meanwhile.
#pragma once

#include <QPushButton>

#include "widgets/tileset_dialog/sheet_view.h"

class QComboBox;
class QFormLayout;

namespace tilewave {

class Page : public QWidget {
    Q_OBJECT

public:
    /// Handles a press or drag on the sheet. By default it selects tiles.
    virtual void point(const SheetView::Pointer& pointer);

protected:
    /// The edit session must outlive this. The page begins with the hint.
    Page(TilesetEditSession& session, const QString& hint);

    /// Updates the controls from the edit session. isShowing() is true meanwhile, so that their
    /// signals are not taken for the user's edits.
    virtual void showSession() = 0;
    bool isShowing() const { return isShowing_; }

    static QComboBox* markBox(const char* name, char initially);

    TilesetEditSession& session_;
    QFormLayout* form_;

private:
    bool isShowing_ = false;
    std::set<std::string> kept_;  // the selection that a drag adds to or erases from
};

/// A push button that Enter does not press, since Enter is for ending a typed number.
QPushButton* dialogButton(const QString& text, const std::function<void()>& clicked);

Page* tilesPage(TilesetEditSession& session);
Page* bordersPage(TilesetEditSession& session);
Page* layoutPage(TilesetEditSession& session);
Page* labelsPage(TilesetEditSession& session);

/// `map` is the editor's current map, and may have no cells.
Page* examplesPage(TilesetEditSession& session, const NamedMap& map);

}  // namespace tilewave
