// Makes the manual's pictures, in the folder that is named, by working the real editor.
#include <QAction>
#include <QPainter>
#include <QSlider>
#include <QTabWidget>
#include <QTest>

#include "tests/editor_support/designer.h"
#include "tests/editor_support/teacher.h"
#include "tests/support/sheets.h"
#include "tests/support/village.h"
#include "widgets/tileset_dialog/sheet_view.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

QString pathOf(const QString& picture) {
    return QDir(QApplication::arguments().value(1)).absoluteFilePath(picture + ".png");
}

void save(const QImage& image, const QString& name) {
    if (!image.save(pathOf(name))) qFatal("cannot write %s", qPrintable(pathOf(name)));
}

void shoot(const Editor& editor, QWidget& widget, const QString& name) {
    constexpr int untilThumbnailsStart = 500;
    QTest::qWait(untilThumbnailsStart);
    editor.settle();
    save(widget.grab().toImage(), name);
}

/// The editor at the size of the manual's pictures.
struct Studio : Teacher {
    Studio() {
        window().resize(1280, 800);
        settle();
    }

    void shoot(QWidget& widget, const QString& name) const { ::shoot(*this, widget, name); }

    void run(const QString& command) const {
        if (files().run(command).exit != 0) qFatal("cannot %s", qPrintable(command));
    }

    QImage pictureFrom(const QString& command) const {
        run(command + " -o picture.png");
        return QImage(files().path("picture.png"));
    }

    void generate(const QString& words, const QString& name) const {
        run("generate " + words + " -o " + name);
        open(files().path(name));
    }
};

void shootMaps() {
    const Studio studio;
    studio.generate("island --size 44x28 --seed 3 --smooth --border deep-sea", "island.tilewave");
    studio.shoot(studio.window(), "editor");
    studio.open("town");
    studio.shoot(studio.window(), "town");
    studio.generate("kingdom --endless --size 96x64 --at=-20,-20", "world.tilewave");
    studio.shoot(studio.window(), "endless");
    studio.open("strategy");
    studio.shoot(studio.window(), "strategy");
    studio.generate(
        "island --size 512x512 --mix sea=32,sand=10 --feature-size 70 --border deep-sea",
        "world.tilewave");
    studio.raise("mixDock");
    for (int step = 0; step < 2; ++step) studio.child<QAction>("zoomIn").trigger();
    studio.shoot(studio.window(), "worlds");
}

void shootLayers() {
    const Studio studio;
    studio.generate(
        "island --size 36x22 --seed 3 --mix deep-sea=45,sea=25 --border deep-sea --smooth",
        "coast.tilewave");
    studio.child<QAction>("newLandLayer").trigger();
    studio.drag({{1, 2}, {5, 2}, {5, 3}, {2, 3}, {2, 4}, {3, 4}});
    studio.drag({{30, 19}, {33, 19}, {33, 17}, {32, 18}});
    studio.shoot(studio.window(), "layers");
}

void shootDesign() {
    const Studio studio;
    save(studio.pictureFrom("generate kingdom --seed 3 --objects"), "kingdom");
    studio.generate("kingdom --seed 4", "kingdom.tilewave");
    studio.clickItem("layers", "Villages");
    studio.shoot(studio.window(), "design");
}

void shootLevel() {
    const Studio studio;
    studio.generate("rivers --size 36x24", "valley.tmx");
    studio.child<QAction>("lasso").trigger();
    studio.drag({{9, 6}, {18, 4}, {24, 9}, {22, 17}, {12, 18}, {8, 12}});
    studio.shoot(studio.window(), "level");
    studio.generate("kingdom --seed 4 --size 56x38", "kingdom.tscn");
    studio.shoot(studio.window(), "godot");
}

void shootExtension() {
    const Studio studio;
    studio.open(villageMap(studio.files()));
    studio.raise("thingsDock");
    studio.clickItem("things", 2);
    studio.choose("frequency", "Unique");
    studio.dragEdge("east", {59, 5});
    studio.shoot(studio.window(), "extended");
}

void shootEditing() {
    const Designer designer;
    designer.window().resize(1280, 800);
    designer.drawVillage();
    designer.keys("I");
    designer.drag({{7, 7}});
    designer.type("objectName", "spawn");
    designer.clickItem("layers", "Things");
    designer.takeFromSheet(villageHouse);
    designer.child<QAction>("grid").setChecked(false);
    designer.hover({8, 3});
    shoot(designer, designer.window(), "editing");
}

void shootTilesetDialog() {
    const Studio studio;
    studio.open(studio.files().write("paths.png", sheetOf(pathTiles(12), 4, 1, 1)));
    auto& pages = studio.child<QTabWidget>("pages");
    pages.setCurrentIndex(1);
    studio.shoot(*pages.window(), "tileset-dialog");
}

void shootSheetWalk() {
    const Studio studio;
    studio.run("generate kingdom -o kingdom.tmx");
    studio.open(studio.files().path("kingdom-tiles.png"));
    const auto& sheet = studio.child<SheetView>();
    QTest::mousePress(sheet.viewport(), Qt::LeftButton, {}, sheet.positionIn({0, 0}, {0.5, 0.5}));
    QTest::mouseRelease(sheet.viewport(), Qt::LeftButton, {},
                        sheet.positionIn({15, 3}, {0.5, 0.5}));
    studio.clickButton("Use Only These");
    studio.shoot(*sheet.window(), "walk-sheet-tiles");
    studio.clickButton("Use These Tiles");
    studio.document().tell({});
    studio.choose("border", "8,0");
    studio.raise("mixDock");
    studio.child<QSlider>("share").setValue(50);
    studio.raise("tilesDock");
    studio.clickItem("palette", "11,0");
    studio.press(Qt::Key_B);
    studio.drag({{11, 8}, {12, 9}, {16, 9}});
    studio.type("seed", "3");
    studio.press(Qt::Key_H);
    studio.shoot(studio.window(), "walk-sheet");
}

void shootDungeonWalk() {
    const Studio studio;
    studio.run(
        "generate dungeon --border rock --connect-roads walkable --count chest=8..8 --apart "
        "chest=4 -o rooms.tilewave");
    studio.generate(
        "rooms.tilewave --reflect x --within 11,6,7,6 --pin 13,8=floor --pin 14,9=floor",
        "dungeon.tilewave");
    studio.child<QAction>("newMarkerLayer").trigger();
    studio.settle();
    studio.clickItem("markerKinds", 2);
    studio.clickButton("Remove");
    studio.clickItem("markerKinds", 1);
    studio.type("markerWalk", "50");
    studio.shoot(studio.window(), "walk-dungeon");
}

/// Two maps of one height, each under its caption.
QImage sideBySide(const std::array<std::pair<QString, QImage>, 2>& maps) {
    constexpr int gap = 8;
    constexpr int captionHeight = 42;
    QImage both(maps[0].second.width() + maps[1].second.width() + 4 * gap,
                captionHeight + maps[0].second.height() + gap, QImage::Format_RGB32);
    both.fill(0x303030);
    QPainter painter(&both);
    painter.setPen(Qt::white);
    painter.setFont(QFont("DejaVu Sans", 20));
    int left = gap;
    for (const auto& [caption, map] : maps) {
        painter.drawText(left, 0, map.width(), captionHeight, Qt::AlignCenter, caption);
        painter.drawImage(left, captionHeight, map);
        left += map.width() + 2 * gap;
    }
    painter.end();
    return both;
}

void drawResults() {
    const Studio studio;
    save(studio.pictureFrom("generate town --size 16x16x6 --pin 8,8,4=tower-spire"), "walk-kit");
    const QImage realm = studio.pictureFrom("generate kingdom --size 48x40 --seed 3 -o realm.tmx");
    save(studio.pictureFrom("extend realm.tmx --add east=48 --thing 32,8=unique"), "walk-level");
    save(sideBySide({{{"The example", realm},
                      {"What Tilewave makes of it",
                       studio.pictureFrom("generate realm.tmx --size 80x40 --seed 7 --keep-edges "
                                          "all --thing 32,8=unique")}}}),
         "example-and-result");
}

void shootLessons() {
    const Studio studio;
    studio.teach("1-five-tiles");
    studio.room().resize(1280, 700);
    studio.key(Qt::Key_3);
    studio.key(Qt::Key_PageDown);
    studio.clickCell({2, 5});
    studio.key(Qt::Key_Down, 5);
    studio.key(Qt::Key_Return);
    studio.shoot(studio.room(), "why");
    studio.teach("3-entropy");
    studio.key(Qt::Key_PageDown, 2);
    studio.shoot(studio.room(), "entropy");
    studio.teach("5-dead-ends");
    studio.key(Qt::Key_D);
    studio.key(Qt::Key_F5);
    studio.shoot(studio.room(), "dead-end");
}

}  // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    shootMaps();
    shootLayers();
    shootDesign();
    shootLevel();
    shootExtension();
    shootEditing();
    shootTilesetDialog();
    shootSheetWalk();
    shootDungeonWalk();
    drawResults();
    shootLessons();
}
