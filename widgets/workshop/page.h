// One tab of the workshop: its controls, and what the pointer does on the sheet meanwhile.
#pragma once

#include <QWidget>

#include "widgets/workshop/sheet_view.h"

class QComboBox;
class QFormLayout;

namespace tilewave {

class Page : public QWidget {
    Q_OBJECT

public:
    /// Unless a page has another use for it, the pointer selects tiles.
    virtual void point(const SheetView::Pointer& pointer);

protected:
    /// The draft must outlive this. The page begins with the hint.
    Page(Draft& draft, const QString& hint);

    /// Called whenever the draft has changed. What it does to controls is not the user's doing.
    virtual void showDraft() = 0;
    bool isShowing() const { return isShowing_; }

    QWidget* button(const QString& text, const std::function<void()>& clicked);
    static QComboBox* markBox(const char* name, char initially);

    Draft& draft_;
    QFormLayout* form_;

private:
    bool isShowing_ = false;
    std::set<std::string> kept_;  // of the selection, during a drag
};

Page* tilesPage(Draft& draft);
Page* bordersPage(Draft& draft);
Page* layoutPage(Draft& draft);
Page* labelsPage(Draft& draft);

/// `pad` is set to the example's own canvas. `map` is the editor's, and may have no cells.
Page* examplesPage(Draft& draft, const NamedMap& map, QWidget*& pad);

}  // namespace tilewave
