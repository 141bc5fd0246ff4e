// A dialog that edits the user's own ladder of terrains.
#pragma once

#include <QDialog>

#include "core/sources/source.h"

class QTableWidget;

namespace tilewave {

class LadderDialog : public QDialog {
    Q_OBJECT

public:
    LadderDialog(const std::vector<OwnTerrain>& ladder, QWidget* parent);

    /// The terrains from low to high. Their names are unique once the dialog is accepted.
    std::vector<OwnTerrain> ladder() const;

private:
    enum Column : std::uint8_t { Name, Colour, Weight, Water, ColumnCount };

    void showLadder(const std::vector<OwnTerrain>& ladder, int current);
    void add();
    void move(int rungs);
    void remove();
    void askForColour(int row);
    QString fault() const;

    QTableWidget* table_;
};

}  // namespace tilewave
