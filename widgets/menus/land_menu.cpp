#include "widgets/menus/land_menu.h"

#include <QToolBar>

#include "core/files/input_file.h"
#include "core/files/size_limits.h"
#include "core/render/autotile/sheet.h"
#include "core/render/autotile/sheet_guess.h"
#include "core/text/wording.h"
#include "widgets/controls/action.h"
#include "widgets/controls/file_dialogs.h"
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
    showOnlyIn({Mode::Land}, *this, toolState.document());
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
    QAction* fill =
        addActionTo(*this,
                    {"fillWithTerrain",
                     tr("&Fill with Terrain"),
                     tr("Make a map whose coast is this land's"),
                     {tr("Ctrl+G")},
                     Glyph::Generate},
                    [this] {
                        toolState_.edits().submit(
                            {tr("Fill with Terrain"), [](Project project, Job&) {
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
        [this] { setLand(Region(toolState_.document().project().land.extent()), tr("Clear")); });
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
            if (toolState_.document().project().landTiles->sheet)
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
    Project project = toolState_.document().project();
    project.land = land;
    toolState_.document().commit(std::move(project), label);
}

void LandMenu::setTiles(std::shared_ptr<const Autotiles> tiles) {
    Project project = toolState_.document().project();
    project.landTiles = std::move(tiles);
    toolState_.document().commit(std::move(project), tr("Change Art"));
}

}  // namespace tilewave
