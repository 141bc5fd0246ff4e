// The editor in the hands of someone who draws from a sheet.
#pragma once

#include <QTest>

#include "tests/editor_support/editor.h"
#include "tests/support/projects.h"
#include "tests/support/village.h"
#include "widgets/panels/sheet_palette.h"

namespace tilewave::test {

struct Designer : Editor {
    /// Starts an empty map from the village's sheet, by the dialog.
    void startMap(Extent size) const {
        villageMap(files());
        press(QKeySequence::New);
        chooseFile(files().path("village.png"));
        for (const auto& [field, value] : {std::pair("newWidth", size.width),
                                           {"newHeight", size.height},
                                           {"tileWidth", 16},
                                           {"tileHeight", 16},
                                           {"sheetMargin", 0},
                                           {"sheetSpacing", 0}}) {
            auto& box = child<QWidget>(field);
            QTest::keySequence(&box, QKeySequence::SelectAll);
            QTest::keyClicks(&box, QString::number(value));
        }
        clickButton("Create");
    }

    /// Drags over those columns and rows of the sheet.
    void takeFromSheet(const QRect& tiles) const {
        const auto& sheet = child<SheetPalette>();
        QTest::mousePress(sheet.viewport(), Qt::LeftButton, {},
                          sheet.rectOf(tiles.topLeft()).center());
        QTest::mouseRelease(sheet.viewport(), Qt::LeftButton, {},
                            sheet.rectOf(tiles.bottomRight()).center());
        settle();
    }

    /// Presses each of the keys, such as "Ctrl+D F", and waits for what it does.
    void keys(const QString& names) const {
        for (const QString& name : names.split(u' ')) {
            press(QKeySequence(name));
            settle();
        }
    }

    /// Adds an empty layer, and renames it.
    void addLayer(const QString& name) const {
        keys("Ctrl+Shift+N F2");
        QWidget* field = window().focusWidget();
        QTest::keyClicks(field, name);
        QTest::keyClick(field, Qt::Key_Return);
        settle();
    }

    const GidCells& gids(const QString& layer) const { return *layerNamed(project(), layer).gids; }

    /// Grass as "Ground"; a pond as "Water"; houses at (2, 2) and (12, 3) and trees as "Things".
    void drawVillage() const {
        startMap({24, 15});
        takeFromSheet({0, 0, 2, 1});
        keys("D F");
        drag({{5, 5}});
        keys("D");
        addLayer("Water");
        takeFromSheet({3, 0, 3, 3});
        keys("B");
        drag({{19, 11}});
        addLayer("Things");
        takeFromSheet(villageHouse);
        for (const Point middle : {Point{3, 3}, {13, 4}}) drag({middle});
        takeFromSheet(villageTree);
        drag({{2, 12}, {10, 12}});
    }
};

}  // namespace tilewave::test
