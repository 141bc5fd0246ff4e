// The dialog that turns a sheet into a tileset. It shows the sheet, a page for each way to give it
// rules, and a trial map with the problems found.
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
    /// `request.recipe` must be set. `map` is offered as an example, unless it has no cells.
    TilesetDialog(const SourceRequest& request, const NamedMap& map, QWidget* parent);
    ~TilesetDialog() override;

    /// The compiled source. Valid only once the dialog is accepted.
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
