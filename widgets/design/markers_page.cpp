#include "widgets/design/markers_page.h"

#include <QLineEdit>
#include <QListWidget>

#include "core/document/piece_edits.h"
#include "core/engine/design/placer_fields.h"
#include "widgets/controls/icons.h"
#include "widgets/design/sheet_picker.h"

namespace tilewave {

template <typename Value>
PlacerPage::Binding<Value> MarkersPage::bindChosen(Value MarkerKind::* member) const {
    return [this, member] {
        return [member, row = kinds_->currentRow()](PlacerRule& rule) {
            auto* own = std::get_if<Markers>(&rule);
            return own != nullptr && row >= 0 && row < std::ssize(own->kinds)
                       ? &(own->kinds[row].*member)
                       : nullptr;
        };
    };
}

MarkersPage::MarkersPage(ToolState& toolState)
    : PlacerPage(toolState),
      kinds_(
          control<QListWidget>("markerKinds", tr("They are placed in this order"), tr("Markers"))) {
    kinds_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    kinds_->setFixedHeight(6 * fontMetrics().height());
    form_->addRow(kinds_);
    addButtons();

    auto* name = control<QLineEdit>("markerName", tr("The name and the class of its objects"));
    follow(bindChosen(&MarkerKind::name),
           [name](const std::string& text) { name->setText(QString::fromStdString(text)); });
    connect(name, &QLineEdit::editingFinished, this, [this, name] {
        if (name->isModified()) assign(bindChosen(&MarkerKind::name), name->text().toStdString());
        name->setModified(false);
    });
    const auto add = [this](const QString& label, QWidget* field) {
        addField(*form_, label, onKind_.emplaceBack(field));
    };
    add(tr("Name"), name);
    add(tr("Count"), numberField("markerCount", tr("How many there are"),
                                 bindChosen(&MarkerKind::count), 0, mostMarkers));
    add(tr("Walk apart"),
        numberField("markerWalk", tr("The fewest steps from any marker that is placed before it"),
                    bindChosen(&MarkerKind::walk), 0, mostCopies));
    add(tr("Stands on"),
        namesField("markerGround", tr("The ground that it may stand on"), tr("Any walkable ground"),
                   bindChosen(&MarkerKind::on), grounds));
    add(tr("Near"), nameField("markerNear", tr("A terrain, layer or piece that it is near"),
                              tr("Anything"), bindChosen(&MarkerKind::nearTo), allNames));
    addField(*form_, tr("Walkable"),
             namesField("walkable",
                        tr("The ground that can be walked on, for all of the layer's markers"),
                        tr("As the tiles say"), bind(&Markers::walkable), grounds));
    connect(kinds_, &QListWidget::currentRowChanged, this, &MarkersPage::showRule);
}

void MarkersPage::addButtons() {
    const auto add = [this] {
        submit([name = tr("marker").toStdString()](LayerPlacer& placer) {
            std::get<Markers>(placer.placer.rule).kinds.push_back({name});
        });
    };
    const auto choosePicture = [this] {
        askForTiles(
            toolState_, window(), tr("Picture"), tr("Click the tile that shows the marker."),
            [this](const Stamp& stamp) {
                submit([stamp, find = bindChosen(&MarkerKind::tile)()](LayerPlacer& placer) {
                    if (int* tile = find(placer.placer.rule))
                        *tile = placedTileOf(stamp.gids().front(), stamp, placer).number;
                });
            });
    };
    const auto remove = [this] {
        submit([row = kinds_->currentRow()](LayerPlacer& placer) {
            std::vector<MarkerKind>& kinds = std::get<Markers>(placer.placer.rule).kinds;
            if (row < std::ssize(kinds)) kinds.erase(kinds.begin() + row);
        });
    };
    onKind_ = {button("markerPicture", tr("Picture…"),
                      tr("Show the marker as a tile, and not as a point"), choosePicture),
               button("removeMarker", tr("Remove"), tr("Do without the chosen marker"), remove)};
    form_->addRow(
        rowOf(QList<QWidget*>{button("addMarker", tr("Add"), tr("Add a kind of marker"), add)} +
              onKind_));
}

void MarkersPage::showParts(const LayerPlacer& placer) {
    const std::vector<MarkerKind>& kinds = placer.rule<Markers>()->kinds;
    const QSignalBlocker quiet(kinds_);
    const bool hasOneMore = kinds_->count() > 0 && kinds_->count() + 1 == std::ssize(kinds);
    while (kinds_->count() > std::ssize(kinds)) delete kinds_->item(kinds_->count() - 1);
    for (int row = 0; const MarkerKind& kind : kinds) {
        QListWidgetItem* item =
            row < kinds_->count() ? kinds_->item(row) : new QListWidgetItem(kinds_);
        item->setText(
            tr("%1 × %2").arg(QString::fromStdString(kind.name), QString::number(kind.count)));
        Stamp stamp{{1, 1}, document().project().tiled->scene, {{GidCells({1, 1})}}};
        stamp.scene.tilesets = placer.tilesets;
        stamp.parts.front().cells.set({}, Gid(kind.tile));
        item->setIcon(kind.tile == 0 ? iconOf(Glyph::Marker)
                                     : QPixmap::fromImage(pictureOf(stamp, 32)));
        ++row;
    }
    kinds_->setCurrentRow(hasOneMore ? kinds_->count() - 1 : std::max(0, kinds_->currentRow()));
    for (QWidget* each : onKind_) each->setEnabled(!kinds.empty());
}

}  // namespace tilewave
