// Makes the manual's pictures, in the folder that is named, by working the real editor.
#include <QAction>
#include <QTabWidget>
#include <QTest>

#include "tests/editor_support/designer.h"
#include "tests/editor_support/teacher.h"
#include "tests/support/sheets.h"
#include "tests/support/village.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

void shoot(const Editor& editor, QWidget& widget, const QString& name) {
    constexpr int untilThumbnailsStart = 500;
    QTest::qWait(untilThumbnailsStart);
    editor.settle();
    const QString path = QDir(QApplication::arguments().value(1)).filePath(name + ".png");
    if (!widget.grab().save(path)) qFatal("cannot write %s", qPrintable(path));
}

/// The editor at the size of the manual's pictures.
struct Studio : Teacher {
    Studio() {
        window().resize(1280, 800);
        settle();
    }

    void shoot(QWidget& widget, const QString& name) const { ::shoot(*this, widget, name); }

    void generate(const QString& words, const QString& name) const {
        if (files().run("generate " + words + " -o " + name).exit != 0)
            qFatal("cannot make %s", qPrintable(name));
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
    const QString picture =
        QDir(QApplication::arguments().value(1)).absoluteFilePath("kingdom.png");
    if (studio.files().run("generate kingdom --seed 3 --objects -o \"" + picture + '"').exit != 0)
        qFatal("cannot write %s", qPrintable(picture));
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
    shootLessons();
}
