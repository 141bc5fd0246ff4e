#include "widgets/menus/rules_menu.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include "core/explain/rule_pictures.h"
#include "core/project/project_file.h"
#include "core/sources/loading/load_source.h"
#include "widgets/controls/action.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/dialogs/ladder_dialog.h"
#include "widgets/tileset_dialog/tileset_dialog.h"

namespace tilewave {

RulesMenu::RulesMenu(ToolState& toolState, ProjectFiles& files)
    : QMenu(tr("&Rules"), files.window()),
      toolState_(toolState),
      files_(files),
      document_(toolState.document()) {
    addImports();
    addSeparator();
    addTiled();
    addSeparator();
    edit_ =
        addActionTo(*this,
                    {"editTileset",
                     tr("&Edit the Tileset…"),
                     tr("Change which tiles are used, and how they get their rules"),
                     {tr("Ctrl+T")}},
                    [this] { document_.source().request.recipe ? editTileset() : editLadder(); });
    addArt();
    addSeparator();
    addActionTo(*this,
                {"guide", tr("Tile &Guide…"), tr("Show every variant with its index and labels")},
                [this] { showGuide(); });
    const auto enable = [this] {
        edit_->setEnabled(document_.source().kind == SourceKind::Recipe ||
                          document_.source().kind == SourceKind::Ladder);
        for (QAction* action : art_) action->setEnabled(!document_.model().is3d());
        addExample_->setEnabled(document_.source().kind == SourceKind::Tiled &&
                                document_.model().wangIds.empty());
    };
    connect(&document_, &Document::sourceChanged, this, enable);
    enable();
    showOnlyIn({Mode::Terrain, Mode::Level}, *this, document_);
}

void RulesMenu::addImports() {
    const FileChosen importing = [this](const QString& path) { import(path); };
    imports_ << addActionTo(
        *this,
        {"importSheet",
         tr("Import a &Sheet…"),
         tr("Make a tileset of a sheet, or of a picture of a map"),
         {tr("Ctrl+I")}},
        [=, this] { askToOpen(parentWidget(), tr("Import a Sheet"), pictureFilter(), importing); });
    addActionTo(
        *this,
        {"importFolder", tr("Import a &Folder…"), tr("Make a tileset of one picture a tile")},
        [=, this] { askForFolder(parentWidget(), tr("Import a Folder"), importing); });
    imports_ << addActionTo(*this,
                            {"importKit", tr("Import a 3D &Kit…"),
                             tr("Build with a folder of .vox, glTF or OBJ modules")},
                            [this] {
                                askForFolder(parentWidget(), tr("Import a 3D Kit"),
                                             [this](const QString& path) { files_.openKit(path); });
                            });
    addActionTo(*this,
                {"ownLadder", tr("Your Own &Terrains…"),
                 tr("Make a ladder of terrains, like the island's")},
                [this] { editLadder(); });
    addActionTo(*this,
                {"reuseTileset", tr("Take a &Project's Tileset…"),
                 tr("Use another project's tiles and rules in this one")},
                [this] {
                    askToOpen(parentWidget(), tr("Take a Project's Tileset"),
                              tr("Tilewave projects (*.tilewave)"),
                              [this](const QString& path) { takeRulesOf(path); });
                });
}

void RulesMenu::addTiled() {
    addActionTo(*this,
                {"takeTiled", tr("Take Rules from Ti&led…"),
                 tr("Use a tileset's Wang set, or learn from another map")},
                [this] {
                    askToOpen(parentWidget(), tr("Take Rules from Tiled"), tiledFilter(),
                              [this](const QString& path) { files_.reread(requestFor(path)); });
                });
    addExample_ = addActionTo(*this,
                              {"addExample", tr("Add an E&xample Map…"),
                               tr("Also learn from another Tiled map with the same layers")},
                              [this] {
                                  askToOpen(parentWidget(), tr("Add an Example Map"), tiledFilter(),
                                            [this](const QString& path) {
                                                SourceRequest request = document_.source().request;
                                                request.tiled.moreExamples << path;
                                                files_.reread(request);
                                            });
                              });
}

void RulesMenu::addArt() {
    art_ << addActionTo(*this,
                        {"swapArt", tr("Swap the Tile's &Art…"),
                         tr("Draw the tile that is chosen under Tiles with a picture of yours")},
                        [this] {
                            askToOpen(parentWidget(), tr("Choose a Square Picture"),
                                      pictureFilter(),
                                      [this](const QString& path) { swapArt(path); });
                        });
    art_ << addActionTo(
        *this,
        {"restoreArt", tr("&Restore the Tile's Art"), tr("Draw that tile with its own art again")},
        [this] { swapArt({}); });
}

void RulesMenu::import(const QString& path) {
    if (requestFor(path).kit) return files_.open(path);
    files_.read(path, [this, path](Job& job) {
        const bool isFolder = QFileInfo(path).isDir();
        return [=, this,
                recipe = isFolder ? recipeOfSheet({path, 1}, job) : proposedRecipe(path, job)] {
            auto* tilesetDialog =
                new TilesetDialog({.location = path, .recipe = recipe}, {}, parentWidget());
            tilesetDialog->setAttribute(Qt::WA_DeleteOnClose);
            if (!isFolder)
                tilesetDialog->offerInstead(tr("Learn Its Pixels Instead"),
                                            [this, path] { files_.open(path); });
            connect(tilesetDialog, &QDialog::accepted, this, [this, tilesetDialog] {
                files_.whenSafe([this, source = tilesetDialog->source()] {
                    document_.start(Project(source), {}, false);
                });
            });
            tilesetDialog->open();
        };
    });
}

void RulesMenu::editTileset() {
    const Project& project = document_.project();
    auto* tilesetDialog = new TilesetDialog(
        project.source->request,
        project.hasMap() ? NamedMap{project.model->tiles, project.map.toGrid()} : NamedMap(),
        parentWidget());
    tilesetDialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(tilesetDialog, &QDialog::accepted, this, [this, tilesetDialog] {
        if (tilesetDialog->source().request == document_.source().request &&
            !document_.source().isOutdated)
            return;
        const Project before = document_.project();
        document_.setSource(tilesetDialog->source());
        if (before.hasMap() && document_.notice().text.isEmpty()) offerMapOf(before);
    });
    tilesetDialog->open();
}

void RulesMenu::offerMapOf(const Project& former) {
    const auto keep = [this, former] {
        toolState_.edits().submit({tr("Keep the Map"), [former](Project project, Job& job) {
                                       return adoptMap(std::move(project), former, job);
                                   }});
    };
    document_.tell({tr("The tiles have changed, so the map is made again."),
                    {},
                    {{tr("Keep the Old Map"), keep}}});
}

void RulesMenu::editLadder() {
    const SourceRequest& now = document_.source().request;
    auto* dialog =
        new LadderDialog(now.ladder.empty() ? islandTerrains() : now.ladder, parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        files_.reread({.location = tr("terrains"),
                       .ladder = dialog->ladder(),
                       .pictures = document_.source().request.pictures});
    });
    dialog->open();
}

void RulesMenu::takeRulesOf(const QString& path) {
    files_.read(path, [this, path](Job& job) {
        return [this, other = loadProject(path, job)] {
            document_.setSource(*other.source, other.ruleEdits);
        };
    });
}

/// With no path, the tile gets its own art back.
void RulesMenu::swapArt(const QString& path) {
    SourceRequest request = document_.source().request;
    const QString tile =
        QString::fromStdString(document_.model().tiles[index(toolState_.pin().tile)].name);
    path.isEmpty() ? void(request.pictures.remove(tile))
                   : void(request.pictures.insert(tile, path));
    if (request != document_.source().request) files_.takeArt(request, tr("Change Art"));
}

void RulesMenu::showGuide() {
    files_.read(document_.title(), [this, project = document_.project()](Job& job) {
        return [this, guide = tileGuideOf(project, job)] {
            auto* dialog = new QDialog(parentWidget());
            dialog->setWindowTitle(tr("Tile Guide"));
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            auto* picture = new QLabel;
            picture->setPixmap(QPixmap::fromImage(guide));
            auto* scroll = new QScrollArea;
            scroll->setWidget(picture);
            scroll->setAlignment(Qt::AlignCenter);
            auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
            connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
            connect(buttons->addButton(tr("Export…"), QDialogButtonBox::ActionRole),
                    &QPushButton::clicked, dialog, [=, this] {
                        askToWrite(dialog, tr("Export the Tile Guide"), tr("PNG pictures (*.png)"),
                                   tr("guide") + ".png", [=, this](const QString& path) {
                                       files_.write(path, [=](Job&) { savePicture(path, guide); });
                                   });
                    });
            auto* column = new QVBoxLayout(dialog);
            column->addWidget(scroll);
            column->addWidget(buttons);
            dialog->resize((guide.size() + QSize(48, 72)).boundedTo(parentWidget()->size() * 0.9));
            dialog->show();
        };
    });
}

}  // namespace tilewave
