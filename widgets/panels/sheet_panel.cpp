#include "widgets/panels/sheet_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolBar>
#include <QToolButton>

#include "core/document/drawing.h"
#include "widgets/controls/form.h"
#include "widgets/controls/icons.h"
#include "widgets/panels/sheet_palette.h"
#include "widgets/panels/stamp_list.h"

namespace tilewave {

SheetPanel::SheetPanel(ToolState& toolState, const TilesetActions& controls, QWidget* parent)
    : QWidget(parent),
      toolState_(toolState),
      tilesets_(narrowBox("tilesets", tr("The map's tilesets"), tr("Tileset"))),
      sheet_(new SheetPalette) {
    QWidget* page = createSheetPage(controls);
    auto* invitation = new QWidget;
    QWidget* fromRules = buttonFor(controls.takeFromRules);
    boxLayout<QVBoxLayout>(
        invitation,
        {wrappedLabel(tr(
             "Add a sheet or a Tiled tileset, to paint any of its tiles by hand over this map.")),
         buttonFor(controls.add), fromRules})
        ->addStretch();
    boxLayout<QVBoxLayout>(this, {page, invitation})->setContentsMargins(4, 4, 4, 4);

    Document& document = toolState.document();
    const auto follow = [=, this] {
        listTilesets();
        page->setVisible(tilesets_->count() > 0);
        invitation->setVisible(tilesets_->count() == 0);
        fromRules->setVisible(controls.takeFromRules->isEnabled());
    };
    connect(&toolState, &ToolState::sheetChanged, this, follow);
    connectAndCall(&document, &Document::changed, this, follow);
    const auto showOwnSheet = [&toolState, &document] {
        if (const auto& only = contentsOf(document.project(), document.active()).tileset)
            if (const TilesetList::Entry* entry =
                    document.project().tiled->scene.tilesets.entryFor(*only))
                toolState.showSheet(entry->first);
    };
    connect(&document, &Document::activeChanged, this, showOwnSheet);
    connect(&document, &Document::switched, this, showOwnSheet);
    connectAndCall(&toolState, &ToolState::brushChanged, this, &SheetPanel::showStamp);
    connect(tilesets_, &QComboBox::activated, this,
            [this] { toolState_.showSheet(tilesets_->currentData().toUInt()); });
    connect(sheet_, &SheetPalette::picked, this, [this](const Stamp& stamp) {
        toolState_.takeStamp(stamp);
        emit picked();
    });
}

QWidget* SheetPanel::createSheetPage(const TilesetActions& controls) {
    QLineEdit* search = searchField("findInSheet", tr("Find"));
    search->setToolTip(tr("Find tiles by id, class, terrain, property or file name"));
    connect(search, &QLineEdit::textChanged, sheet_, &SheetPalette::search);
    auto* top = new QWidget;
    withoutMargins(
        boxLayout<QHBoxLayout>(top, {tilesets_, iconBar({controls.add, controls.remove}), search},
                               {tilesets_}))
        ->setSpacing(2);
    search->setMaximumWidth(14 * fontMetrics().averageCharWidth());
    connect(&toolState_.document(), &Document::switched, search, &QLineEdit::clear);

    QToolBar* tools = iconBar(controls.onBrush +
                              QList{controls.saveStamp, controls.collides, controls.properties});
    for (const int steps : {-1, 1}) {
        auto* zoom = control<QToolButton>(
            steps < 0 ? "sheetOut" : "sheetIn",
            steps < 0 ? tr("Smaller tiles (Ctrl+wheel)") : tr("Larger tiles (Ctrl+wheel)"));
        zoom->setAccessibleName(zoom->toolTip());
        zoom->setIcon(iconOf(steps < 0 ? Glyph::ZoomOut : Glyph::ZoomIn));
        connect(zoom, &QToolButton::clicked, sheet_, [this, steps] { sheet_->zoomBy(steps); });
        tools->addWidget(zoom);
    }

    auto* stamps = new StampList(toolState_);
    connect(controls.saveStamp, &QAction::triggered, stamps, &StampList::saveStamp);
    connect(stamps, &StampList::picked, this, &SheetPanel::picked);
    auto* page = new QWidget;
    withoutMargins(boxLayout<QVBoxLayout>(page, {top, sheet_, tools, stamps}, {sheet_}))
        ->setSpacing(2);
    return page;
}

void SheetPanel::listTilesets() {
    const std::optional<TiledLink>& link = toolState_.document().project().tiled;
    const Scene scene = link ? link->scene : Scene();
    const auto& entries = scene.tilesets.entries();
    while (tilesets_->count() > std::ssize(entries)) tilesets_->removeItem(tilesets_->count() - 1);
    for (int row = 0; row < std::ssize(entries); ++row) {
        if (row == tilesets_->count()) tilesets_->addItem({});
        tilesets_->setItemText(row, entries[row].set->name());
        tilesets_->setItemData(row, entries[row].first);
    }
    tilesets_->setCurrentIndex(tilesets_->findData(toolState_.sheet()));
    sheet_->showTileset(scene, toolState_.sheet());
}

/// A tile that was picked from the map is shown in its sheet.
void SheetPanel::showStamp() {
    const std::shared_ptr<const Stamp> stamp = toolState_.stamp();
    if (std::exchange(shownStamp_, stamp) == stamp) return;
    const std::vector<Gid> gids = toolState_.stampedTiles();
    if (gids.size() == 1)
        toolState_.showSheet(
            toolState_.document().project().tiled->scene.tilesets.find(gids.front()).entry->first);
    sheet_->mark(gids);
}

}  // namespace tilewave
