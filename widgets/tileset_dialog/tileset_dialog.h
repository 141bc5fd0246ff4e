// The dialog in which a sheet becomes a tileset: the sheet, the ways to give it rules, and what
// comes of them.
#pragma once

#include <QDialog>

#include "widgets/tileset_dialog/tileset_edit_session.h"

class QComboBox;
class QLabel;
class QHBoxLayout;

namespace tilewave {

class FindingsList;

class TilesetDialog : public QDialog {
    Q_OBJECT

public:
    /// The request has a recipe. `map` can be taken as an example, unless it has no cells.
    TilesetDialog(const SourceRequest& request, const NamedMap& map, QWidget* parent);
    ~TilesetDialog() override;

    /// There is one once the dialog is accepted.
    const Source& source() const { return *session_.result().source; }

    /// Adds a button that closes the dialog and calls `chosen`.
    void offerInstead(const QString& text, const std::function<void()>& chosen);

    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* createResults();
    QLayout* createButtons();
    void showSession();

    TilesetEditSession session_;
    QComboBox* sheets_;
    QLabel* trial_;
    QLabel* summary_;
    FindingsList* findings_;
    QPushButton* use_ = nullptr;
    QHBoxLayout* buttons_ = nullptr;
};

}  // namespace tilewave
