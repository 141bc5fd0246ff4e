#include "widgets/menus/land_menu.h"

#include <QToolBar>

#include "core/files/input_file.h"
#include "core/render/autotile/sheet.h"
#include "core/render/autotile/sheet_guess.h"
#include "core/text/wording.h"
#include "widgets/controls/action.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/form.h"
#include "widgets/dialogs/sheet_dialog.h"
#include "widgets/files/project_files.h"
#include "widgets/menus/file_menu.h"
#include "widgets/session/land_board.h"

namespace tilewave {

LandMenu::LandMenu(ToolState& toolState, LandBoard& board, ProjectFiles& files,
                   const FileMenu& fileMenu)
    : QMenu(tr("&Land"), files.window()), toolState_(toolState), files_(files), demo_(toolState) {
    addPainting();
    addSeparator();
    controls_.autotiling = addToggleTo(
        *this, {"autotiling", tr("&Autotiling"), tr("Off, land is plain squares"), tr("T")}, true,
        [&board](bool on) { board.setAutotiling(on); });
    controls_.numbers =
        addChoiceTo(*this,
                    {"numbers",
                     tr("&Numbers"),
                     {tr("&None"), tr("&4-bit"), tr("&8-bit")},
                     int(Numbering::FourBit)},
                    [&board](int numbering) { board.setNumbering(Numbering(numbering)); });
    addSeparator();
    addArt();
    addCoastExports(fileMenu);
    showOnlyWhile(&Document::isOnLand, *this, toolState.document());
}

void LandMenu::addToolsTo(QToolBar& tools) const {
    tools.addActions(tools_);
}

void LandMenu::openSheet(const QString& path) {
    files_.read(path, [this, path](Job&) {
        const QImage sheet = readPicture(path);
        return [this, sheet, guess = likelyRequest(sheet, path)] {
            auto* dialog = new SheetDialog(sheet, guess, parentWidget());
            openDialog(dialog, [this, dialog] { setTiles(*dialog->tiles()); });
        };
    });
}

void LandMenu::addPainting() {
    QAction* demo = addActionTo(
        *this, {"demo", tr("&Demo"), tr("Watch a brush paint by itself"), tr("F6"), Glyph::Play},
        [this] { demo_.isPlaying() ? demo_.stop() : demo_.play(); });
    connect(&demo_, &DemoPlayer::playingChanged, demo, [this, demo] {
        demo->setIcon(iconOf(demo_.isPlaying() ? Glyph::Pause : Glyph::Play));
    });
    QAction* fill =
        addActionTo(*this,
                    {"fillWithTerrain", tr("&Fill with Terrain"),
                     tr("Make a map whose coast is this land's"), tr("Ctrl+G"), Glyph::Generate},
                    [this] { fillWithTerrain(); });
    tools_ = {demo, fill};
    controls_.mask = addActionTo(
        *this,
        {"importMask", tr("&Import Mask…"), tr("Take the land from a picture's bright pixels")},
        [this] {
            askToOpen(parentWidget(), tr("Import a Land Mask"), pictureFilter(),
                      [this](const QString& path) { importMask(path); });
        });
    controls_.clear =
        addActionTo(*this, {"clearLand", tr("&Clear"), tr("Make it all water")}, [this] {
            toolState_.document().changeLand(
                tr("Clear"), [](Land& land) { land.cells = Region(land.cells.extent()); });
        });
}

void LandMenu::addArt() {
    controls_.sheet = addActionTo(
        *this, {"useSheet", tr("Use a &Sheet…"), tr("Draw the land with your own autotiles")},
        [this] {
            askToOpen(parentWidget(), tr("Open an Autotile Sheet"), pictureFilter(),
                      [this](const QString& path) { openSheet(path); });
        });
    controls_.coast = addActionTo(
        *this, {"useCoast", tr("&Built-in Coast"), tr("Draw the land with foam, sand and grass")},
        [this] {
            if (toolState_.document().active().land->tiles->sheet) setTiles(coastTiles());
        });
    Document& document = toolState_.document();
    controls_.water = addActionTo(
        *this, {"water", tr("&Water"), tr("Off, the layers beneath show round the land")},
        [&document](bool hasWater) {
            document.changeLand(tr("Water"), [&](Land& land) {
                land.tiles = std::make_shared<const Autotiles>(withWater(*land.tiles, hasWater));
            });
        });
    controls_.water->setCheckable(true);
    const auto showWater = [this, &document] {
        controls_.water->setChecked(document.isOnLand() && document.active().land->tiles->hasWater);
    };
    connect(&document, &Document::changed, this, showWater);
    connect(&document, &Document::noticeChanged, this, showWater);
    showWater();
}

void LandMenu::addCoastExports(const FileMenu& fileMenu) {
    QMenu* layouts = addMenu(tr("&Export the Coast as a Sheet"));
    for (const Layout& layout : allLayouts()) {
        if (!suitsCoast(layout)) continue;
        const auto write = [this, &layout, &fileMenu](const QString& path) {
            files_.write(path, [path, &layout, scale = fileMenu.pictureScale()](Job&) {
                savePicture(path, coastSheet(layout, coastTiles().art->tileSize() * scale));
            });
        };
        addActionTo(*layouts,
                    {qPrintable(nameOf(layout)),
                     tr("%1 tiles: %2…").arg(masksOf(layout.kind).size()).arg(nameOf(layout)),
                     tr("Write the built-in coast as a sheet in this layout")},
                    [this, write, &layout] {
                        askToWrite(parentWidget(), tr("Export the Coast"),
                                   tr("PNG pictures (*.png)"), "coast-" + nameOf(layout) + ".png",
                                   write);
                    });
    }
}

void LandMenu::importMask(const QString& path) {
    toolState_.edits().submit({tr("Import Mask"), [path](Project project, LayerId layer, Job&) {
                                   return editLand(std::move(project), layer, [&](Land& land) {
                                       land.cells = readLandMask(path);
                                   });
                               }});
}

void LandMenu::fillWithTerrain() {
    const auto showTerrain = [&document = toolState_.document()](const Project& before) {
        for (const Layer& layer : document.project().layers)
            if (const Layer* was = before.find(layer.id);
                layer.generator && (was == nullptr || was->generator != layer.generator))
                return document.setActive(layer.id);
    };
    toolState_.edits().submit(
        {.label = tr("Fill with Terrain"),
         .edit = [](Project project, LayerId layer,
                    Job&) { return outlinedByLand(std::move(project), layer); },
         .then = showTerrain});
}

void LandMenu::setTiles(const Autotiles& tiles) {
    toolState_.document().changeLand(tr("Change Art"), [&](Land& land) {
        land.tiles = std::make_shared<const Autotiles>(
            onGrid(withWater(tiles, land.tiles->hasWater), land.tiles->grid, tr("Land")));
    });
}

}  // namespace tilewave
