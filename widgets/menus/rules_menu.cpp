#include "widgets/menus/rules_menu.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>

#include "core/explain/rule_pictures.h"
#include "core/project/project_file.h"
#include "core/sources/loading/load_source.h"
#include "widgets/controls/action.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/form.h"
#include "widgets/dialogs/ladder_dialog.h"
#include "widgets/files/tileset_import.h"
#include "widgets/session/source_edits.h"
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
                    {"editTileset", tr("&Edit the Tileset…"),
                     tr("Change which tiles are used, and how they get their rules"), tr("Ctrl+T")},
                    [this] { document_.source().request.recipe ? editTileset() : editLadder(); });
    addArt();
    addSeparator();
    QAction* guide = addActionTo(
        *this, {"guide", tr("Tile &Guide…"), tr("Show every variant with its index and labels")},
        [this] { showGuide(); });
    connectAndCall(&document_, &Document::changed, this, [this, guide] {
        guide->setEnabled(document_.hasRules());
        edit_->setEnabled(document_.hasRules() && (document_.source().kind == SourceKind::Recipe ||
                                                   document_.source().kind == SourceKind::Ladder));
        for (QAction* action : art_)
            action->setEnabled(document_.hasRules() && !document_.model().is3d());
        addExample_->setEnabled(document_.hasRules() &&
                                document_.source().kind == SourceKind::Tiled &&
                                document_.model().wangIds.empty());
    });
}

void RulesMenu::addImports() {
    const FileChosen importing = [this](const QString& path) { import(path); };
    imports_ << addActionTo(
        *this,
        {"importSheet", tr("Import a &Sheet…"),
         tr("Make a tileset of a sheet, or of a picture of a map"), tr("Ctrl+I")},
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
                {"takeTiled", tr("Take Rules from a Map or Ti&leset…"),
                 tr("Use a tileset's Wang set, or learn from another map")},
                [this] {
                    askToOpen(parentWidget(), tr("Take Rules from a Map or Tileset"), tiledFilter(),
                              [this](const QString& path) {
                                  rereadSource(files_.edits(), requestFor(path));
                              });
                });
    addExample_ = addActionTo(*this,
                              {"addExample", tr("Add an E&xample Map…"),
                               tr("Also learn from another map with the same layers")},
                              [this] {
                                  askToOpen(parentWidget(), tr("Add an Example Map"), tiledFilter(),
                                            [this](const QString& path) {
                                                SourceRequest request = document_.source().request;
                                                request.tiled.moreExamples << path;
                                                rereadSource(files_.edits(), request);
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
            auto* dialog =
                new TilesetDialog({.location = path, .recipe = recipe}, {}, parentWidget());
            if (!isFolder)
                dialog->offerInstead(tr("Learn Its Pixels Instead"),
                                     [this, path] { files_.open(path); });
            if (!isFolder)
                dialog->offerInstead(tr("Paint a Map with It"),
                                     [this, path] { startMapFrom(files_, path); });
            openDialog(dialog,
                       [this, dialog] { files_.start(Project(dialog->source()), {}, false); });
        };
    });
}

void RulesMenu::editTileset() {
    const Generator& generator = document_.generator();
    auto* dialog =
        new TilesetDialog(generator.source->request,
                          generator.hasMap() ? NamedMap{.tiles = generator.model->tiles,
                                                        .cells = generator.map.toGrid(),
                                                        .grid = generator.settings.topology}
                                             : NamedMap(),
                          parentWidget());
    openDialog(dialog, [this, dialog] {
        if (dialog->source().request == document_.source().request &&
            !document_.source().isOutdated)
            return;
        takeRules(
            files_.edits(),
            [source = dialog->source()](const Project&, LayerId, Job&) {
                return Generator(source);
            },
            [menu = QPointer(this), before = document_.generator()] {
                if (menu) menu->offerMapOf(before);
            });
    });
}

void RulesMenu::offerMapOf(const Generator& former) {
    if (!former.hasMap() || former.isDrawn() || !document_.notice().text.isEmpty()) return;
    const auto keep = [&edits = files_.edits(), former] {
        edits.submit(
            {tr("Keep the Map"), EditQueue::onGenerator([former](Generator generator, Job& job) {
                 return adoptMap(std::move(generator), former, job);
             })});
    };
    document_.tell({tr("The tiles have changed, so the map is made again."),
                    {},
                    {{tr("Keep the Old Map"), keep}}});
}

void RulesMenu::editLadder() {
    const SourceRequest& now = document_.source().request;
    auto* dialog =
        new LadderDialog(now.ladder.empty() ? islandTerrains() : now.ladder, parentWidget());
    openDialog(dialog, [this, dialog] {
        rereadSource(files_.edits(), {.location = tr("terrains"),
                                      .ladder = dialog->ladder(),
                                      .pictures = document_.source().request.pictures});
    });
}

void RulesMenu::takeRulesOf(const QString& path) {
    takeRules(files_.edits(),
              [path](const Project&, LayerId, Job& job) { return loadGenerator(path, job); });
}

/// Draws the brush's tile with the picture at `path`, or with its own art if `path` is empty.
void RulesMenu::swapArt(const QString& path) {
    const QString tile =
        QString::fromStdString(document_.model().tiles[index(toolState_.pin().tile)].name);
    changeArt(files_.edits(), tr("Change Art"), [=](SourceRequest& request) {
        path.isEmpty() ? void(request.pictures.remove(tile))
                       : void(request.pictures.insert(tile, path));
    });
}

void RulesMenu::showGuide() {
    files_.read(document_.title(), [this, generator = document_.generator()](Job& job) {
        return [this, guide = tileGuideOf(generator, job)] {
            auto* dialog = new QDialog(parentWidget());
            dialog->setWindowTitle(tr("Tile Guide"));
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            auto* picture = new QLabel;
            picture->setPixmap(QPixmap::fromImage(guide));
            auto* scroll = new QScrollArea;
            scroll->setWidget(picture);
            scroll->setAlignment(Qt::AlignCenter);
            auto* buttons = dialogButtons(dialog, QDialogButtonBox::Close);
            connect(buttons->addButton(tr("Export…"), QDialogButtonBox::ActionRole),
                    &QPushButton::clicked, dialog, [=, this] {
                        askToWrite(dialog, tr("Export the Tile Guide"), tr("PNG pictures (*.png)"),
                                   tr("guide") + ".png", [=, this](const QString& path) {
                                       files_.write(path, [=](Job&) { savePicture(path, guide); });
                                   });
                    });
            boxLayout<QVBoxLayout>(dialog, {scroll, buttons});
            dialog->resize((guide.size() + QSize(48, 72)).boundedTo(parentWidget()->size() * 0.9));
            dialog->show();
        };
    });
}

}  // namespace tilewave
