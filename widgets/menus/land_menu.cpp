#include "widgets/menus/land_menu.h"

#include <QToolBar>

#include "core/io/autotile/sheet.h"
#include "core/io/autotile/sheet_guess.h"
#include "core/io/input_file.h"
#include "core/io/size_limits.h"
#include "core/io/wording.h"
#include "widgets/files/file_dialogs.h"
#include "widgets/files/project_files.h"
#include "widgets/land/land_board.h"
#include "widgets/land/sheet_dialog.h"
#include "widgets/menus/action.h"
#include "widgets/menus/file_menu.h"

namespace tilewave {

LandMenu::LandMenu(Workbench& bench, LandBoard& board, ProjectFiles& files,
                   const FileMenu& fileMenu)
    : QMenu(tr("&Land"), files.window()), bench_(bench), files_(files), demo_(bench) {
    addPainting();
    addSeparator();
    controls_.autotiling = addToggleTo(
        *this, {"autotiling", tr("&Autotiling"), tr("Off, land is plain squares"), {tr("T")}}, true,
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
    showOnlyIn({Mode::Land}, *this, bench.document());
}

void LandMenu::addToolsTo(QToolBar& tools) const {
    tools.addActions(tools_);
}

void LandMenu::openSheet(const QString& path) {
    files_.read(path, [this, path](Job&) {
        const QImage sheet = readPicture(path);
        return [this, sheet, guess = likelyRequest(sheet, path)] {
            auto* dialog = new SheetDialog(sheet, guess, parentWidget());
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QDialog::accepted, this,
                    [this, dialog] { setTiles(dialog->tiles()); });
            dialog->open();
        };
    });
}

void LandMenu::addPainting() {
    QAction* demo = addActionTo(
        *this,
        {"demo", tr("&Demo"), tr("Watch a brush paint by itself"), {tr("Space")}, Glyph::Play},
        [this] { demo_.isPlaying() ? demo_.stop() : demo_.play(); });
    connect(&demo_, &DemoPlayer::playingChanged, demo, [this, demo] {
        demo->setIcon(iconOf(demo_.isPlaying() ? Glyph::Pause : Glyph::Play));
    });
    QAction* fill = addActionTo(
        *this,
        {"fillWithTerrain",
         tr("&Fill with Terrain"),
         tr("Make a map whose coast is this land's"),
         {tr("Ctrl+G")},
         Glyph::Generate},
        [this] {
            bench_.edits().submit({tr("Fill with Terrain"), [](Project project, Job&) {
                                       requireSolvableSize(*project.model, project.land.extent());
                                       return outlinedByLand(std::move(project));
                                   }});
        });
    tools_ = {demo, fill};
    controls_.mask = addActionTo(
        *this,
        {"importMask", tr("&Import Mask…"), tr("Take the land from a picture's bright pixels")},
        [this] {
            askToOpen(parentWidget(), tr("Import a Land Mask"), pictureFilter(),
                      [this](const QString& path) { importMask(path); });
        });
    controls_.clear = addActionTo(
        *this, {"clearLand", tr("&Clear"), tr("Make it all water")},
        [this] { setLand(Region(bench_.document().project().land.extent()), tr("Clear")); });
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
            if (bench_.document().project().landTiles->sheet)
                setTiles(std::make_shared<const Autotiles>(coastTiles()));
        });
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
    files_.read(path, [this, path](Job&) {
        return [this, land = readLandMask(path)] { setLand(land, tr("Import Mask")); };
    });
}

void LandMenu::setLand(const Region& land, const QString& label) {
    Project project = bench_.document().project();
    project.land = land;
    bench_.document().commit(std::move(project), label);
}

void LandMenu::setTiles(std::shared_ptr<const Autotiles> tiles) {
    Project project = bench_.document().project();
    project.landTiles = std::move(tiles);
    bench_.document().commit(std::move(project), tr("Change Art"));
}

}  // namespace tilewave
