#include "widgets/menus/tileset_menu.h"

#include <algorithm>

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>

#include "core/document/tileset_edits.h"
#include "core/files/input_file.h"
#include "core/formats/tiled/tile_notes.h"
#include "widgets/controls/action.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/form.h"
#include "widgets/controls/property_table.h"
#include "widgets/files/project_files.h"
#include "widgets/files/tileset_import.h"

namespace tilewave {

TilesetMenu::TilesetMenu(ToolState& toolState, ProjectFiles& files, const QList<QAction*>& turning)
    : QMenu(tr("T&ileset"), files.window()), toolState_(toolState), files_(files) {
    addTilesets();
    addSeparator();
    controls_.onBrush = turning;
    addTiles();
    connect(&files, &ProjectFiles::tilesetAdded, &toolState, &ToolState::showSheet);
    connect(&toolState, &ToolState::brushChanged, this, &TilesetMenu::showState);
    connectAndCall(&toolState.document(), &Document::changed, this, &TilesetMenu::showState);
}

void TilesetMenu::addTilesets() {
    controls_.add =
        addActionTo(*this,
                    {"addTileset",
                     tr("&Add a Tileset…"),
                     tr("Add a sheet or a Tiled tileset to the map"),
                     {},
                     Glyph::Plus},
                    [this] {
                        askToOpen(parentWidget(), tr("Add a Sheet or a Tileset"), tilesetFilter(),
                                  [this](const QString& path) { addTilesetFrom(files_, path); });
                    });
    controls_.takeFromRules =
        addActionTo(*this,
                    {"addRulesTilesets", tr("Add the R&ules' Sheets"),
                     tr("Paint by hand with all of the art that the rules take their tiles from")},
                    [this] { addTilesetsOfRules(files_); });
    controls_.remove = addActionTo(
        *this,
        {"removeTileset",
         tr("&Remove the Tileset"),
         tr("Remove the tileset that is shown, and its tiles from the map"),
         {},
         Glyph::Bin},
        [this] {
            toolState_.edits().submit(
                {tr("Remove Tileset"),
                 [first = toolState_.sheet()](Project project, LayerId, Job&) -> Edited {
                     return project.tiled ? withoutTileset(std::move(project), first) : project;
                 }});
        });
}

void TilesetMenu::addTiles() {
    QAction* random =
        addActionTo(*this,
                    {"random", tr("Ran&dom Variants"),
                     tr("Paint each cell with any one of the stamp's tiles"), tr("D"), Glyph::Dice},
                    [this](bool isRandom) { toolState_.setRandom(isRandom); });
    random->setCheckable(true);
    random->setChecked(toolState_.isRandom());
    controls_.onBrush << random;
    controls_.saveStamp = addActionTo(*this, {"saveStamp",
                                              tr("&Save the Stamp"),
                                              tr("Keep the stamp under the sheet, for any map"),
                                              {},
                                              Glyph::Star});
    addSeparator();
    controls_.collides = addActionTo(
        *this,
        {"collides", tr("&Collides"),
         tr("Whether the stamp's tiles have the property \"collides\""), tr("C"), Glyph::Solid},
        [this](bool collides) {
            changeProperties([collides](Properties& properties) {
                properties.removeIf(
                    [](const Property& property) { return property.name == collisionProperty; });
                if (collides) properties << Property{collisionProperty.toString(), "bool", "true"};
            });
            emit collisionChanged();
        });
    controls_.collides->setCheckable(true);
    controls_.properties = addActionTo(*this,
                                       {"tileProperties",
                                        tr("Tile &Properties…"),
                                        tr("Change the properties of the stamp's tiles"),
                                        {},
                                        Glyph::List},
                                       [this] { editProperties(); });
    for (QAction* toggle : {random, controls_.collides}) toggle->setIconVisibleInMenu(false);
}

Properties TilesetMenu::firstTilesProperties() const {
    const std::vector<Gid> tiles = toolState_.stampedTiles();
    if (tiles.empty()) return {};
    const auto [entry, id] =
        toolState_.document().project().tiled->scene.tilesets.find(tiles.front());
    return entry->propertiesOf(id);
}

void TilesetMenu::changeProperties(const std::function<void(Properties&)>& change) {
    toolState_.document().arrange(tr("Tile Properties"), [&](Project& project) {
        changeTileProperties(project, toolState_.stampedTiles(), change);
    });
}

void TilesetMenu::editProperties() {
    auto* dialog = new QDialog(parentWidget());
    dialog->setWindowTitle(tr("Tile Properties"));
    auto* picture = new QLabel;
    picture->setPixmap(QPixmap::fromImage(pictureOf(*toolState_.stamp(), 64)));
    QLabel* hint = wrappedLabel(
        tr("Changes apply to every tile of the stamp. Save writes them to the tileset."));
    auto* top = new QWidget;
    withoutMargins(boxLayout<QHBoxLayout>(top, {picture, hint}, {hint}));
    auto* table = new PropertyTable;
    const Properties before = firstTilesProperties();
    table->setProperties(before);
    boxLayout<QVBoxLayout>(
        dialog,
        {top, table, dialogButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel)},
        {table});
    dialog->resize(QSize(26, 22) * fontMetrics().height());
    openDialog(dialog, [=, this] {
        changeProperties([&](Properties& own) { applyChanges(before, table->properties(), own); });
    });
}

void TilesetMenu::showState() {
    const Document& document = toolState_.document();
    const Project& project = document.project();
    const Source& source = document.source();
    const std::shared_ptr<const Stamp>& stamp = toolState_.stamp();
    const bool hasSheets =
        source.palette || (source.request.recipe && isPictureName(source.request.location));
    controls_.add->setEnabled(!project.is3d());
    controls_.takeFromRules->setEnabled(document.active().isGenerated() && hasSheets);
    controls_.remove->setEnabled(project.tiled && !project.tiled->scene.tilesets.entries().empty());
    controls_.saveStamp->setEnabled(stamp &&
                                    std::ranges::all_of(stamp->parts, &Stamp::Part::hasGids));
    for (QAction* action : {controls_.collides, controls_.properties})
        action->setEnabled(!toolState_.stampedTiles().empty());
    controls_.collides->setChecked(saysCollides(firstTilesProperties()));
}

}  // namespace tilewave
