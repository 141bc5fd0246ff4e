#include "widgets/design/scatter_page.h"

#include <QLabel>
#include <QListWidget>

#include "core/document/piece_edits.h"
#include "core/engine/design/placer_fields.h"
#include "widgets/design/piece_dialog.h"

namespace tilewave {
namespace {

constexpr int piecePixels = 40;

/// Sets or adds the piece at that position. Without a stamp it keeps its tiles.
EditQueue::Edit settingPiece(std::size_t position, const Piece& wanted,
                             const std::optional<Stamp>& stamp) {
    return EditQueue::onPlacer([=](Project& project, LayerId layer, LayerPlacer& placer) {
        std::vector<Piece>& pieces = std::get<Scatter>(placer.placer.rule).pieces;
        if (stamp) addPieceTo(project, layer, placer, *stamp, wanted.name);
        if (stamp && position + 1 < pieces.size()) {
            std::swap(pieces[position], pieces.back());
            std::swap(placer.objects[position], placer.objects.back());
            removePiece(placer, pieces.size() - 1);
        }
        if (position >= pieces.size()) return;
        Piece& piece = pieces[position];
        std::tie(piece.name, piece.weight, piece.turns, piece.isSolid, piece.door, piece.on) =
            std::tie(wanted.name, wanted.weight, wanted.turns, wanted.isSolid, wanted.door,
                     wanted.on);
    });
}

}  // namespace

ScatterPage::ScatterPage(ToolState& toolState)
    : PlacerPage(toolState),
      pieces_(control<QListWidget>(
          "pieces", tr("Click a piece to put it down by hand with the brush"), tr("Pieces"))) {
    addPieceList();
    addAmount();
    addPlaces();
}

void ScatterPage::addPieceList() {
    pieces_->setViewMode(QListView::IconMode);
    pieces_->setMovement(QListView::Static);
    pieces_->setResizeMode(QListView::Adjust);
    pieces_->setIconSize({piecePixels, piecePixels});
    pieces_->setGridSize({piecePixels + 22, piecePixels + 6 + fontMetrics().height()});

    pieces_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    pieces_->setFixedHeight(2 * pieces_->gridSize().height() + 2 * pieces_->frameWidth());
    pieces_->setFocusPolicy(Qt::TabFocus);  // or a click would take the tools' keys
    const auto edit = [this] {
        const int row = pieces_->currentRow();
        ask(row, rule().pieces[row], stampOfRow(row));
    };
    onPiece_ = {button("editPiece", tr("Edit…"), tr("Change the chosen piece"), edit),
                button("removePiece", tr("Remove"), tr("Do without the chosen piece"), [this] {
                    submit([row = pieces_->currentRow()](LayerPlacer& placer) {
                        removePiece(placer, row);
                    });
                })};
    form_->addRow(pieces_);
    form_->addRow(rowOf(
        QList<QWidget*>{button("addPiece", tr("Add Piece…"),
                               tr("Take a piece from the sheet, or from the selection in the map"),
                               [this] { addNew(); })} +
        onPiece_));
    connect(pieces_, &QListWidget::itemDoubleClicked, this, edit);
    connect(pieces_, &QListWidget::itemClicked, this, [this] {
        toolState_.setStamp(stampOfRow(pieces_->currentRow()));
        emit picked();
    });
}

void ScatterPage::addAmount() {
    constexpr int usualDensity = 20;
    auto* kind =
        narrowBox("amountKind", tr("A number of copies, or a share of the suitable ground"));
    kind->addItems({tr("By count"), tr("By density")});
    QSpinBox* least =
        numberField("leastCopies", tr("At least this many"), bind(&Scatter::least), 0, mostCopies);
    QSpinBox* most =
        numberField("mostCopies", tr("At most this many"), bind(&Scatter::most), 0, mostCopies);
    QSpinBox* density = numberField("density", tr("How much of the suitable ground is covered"),
                                    bind(&Scatter::density), 1, 100);
    density->setSuffix(tr("%"));
    QWidget* counts = rowOf({least, new QLabel(QChar(0x2013)), most});
    addField(*form_, tr("Amount"), kind);
    addField(*form_, tr("Copies"), counts);
    addField(*form_, tr("Cover"), density);
    follow(bind(&Scatter::density), [=, this](int percent) {
        kind->setCurrentIndex(int(percent > 0));
        form_->setRowVisible(counts, percent == 0);
        form_->setRowVisible(density, percent > 0);
    });
    connect(kind, &QComboBox::activated, this, [this](int row) {
        if ((row > 0) != (rule().density > 0)) assign(bind(&Scatter::density), row * usualDensity);
    });
}

void ScatterPage::addPlaces() {
    addField(*form_, tr("Apart"),
             numberField("apart",
                         tr("At 1 copies may touch, and at 2 there is a free cell between any two"),
                         bind(&Scatter::apart), 1, farthestApart));
    QSpinBox* cluster = numberField("cluster", tr("About how many copies stand together"),
                                    bind(&Scatter::cluster), 0, mostCopies);
    cluster->setSpecialValueText(tr("None"));
    addField(*form_, tr("Clusters"), cluster);
    const auto addDistance = [this](const QString& label, NamesField* name, QSpinBox* cells,
                                    std::string Scatter::* member) {
        addField(*form_, label, rowOf({name, cells}));
        follow(bind(member),
               [cells](const std::string& value) { cells->setEnabled(!value.empty()); });
    };
    addDistance(tr("Near"),
                nameField("nearTo", tr("A terrain, layer or piece that each copy is near"),
                          tr("Anything"), bind(&Scatter::nearTo), allNames),
                numberField("within", tr("At most this many cells from it"), bind(&Scatter::within),
                            0, farthestApart),
                &Scatter::nearTo);
    addDistance(tr("Far from"),
                nameField("farFrom", tr("A terrain, layer or piece that copies keep away from"),
                          tr("Nothing"), bind(&Scatter::farFrom), allNames),
                numberField("beyond", tr("More than this many cells from it"),
                            bind(&Scatter::beyond), 0, farthestApart),
                &Scatter::farFrom);
}

void ScatterPage::showParts(const LayerPlacer& placer) {
    if (listed_ != rule().pieces || listedTilesets_ != placer.tilesets) {
        listed_ = rule().pieces;
        listedTilesets_ = placer.tilesets;
        const int row = pieces_->currentRow();
        pieces_->clear();
        for (const Piece& piece : listed_) {
            const QImage picture =
                pictureOf(stampOfRow(pieces_->count()), qRound(piecePixels * devicePixelRatioF()));
            new QListWidgetItem(QPixmap::fromImage(picture), QString::fromStdString(piece.name),
                                pieces_);
        }
        pieces_->setCurrentRow(std::min(std::max(row, 0), pieces_->count() - 1));
    }
    for (QWidget* each : onPiece_) each->setEnabled(!listed_.empty());
}

Stamp ScatterPage::stampOfRow(int row) const {
    return stampOfPiece(document().project(), document().active().id, rule().pieces[row]);
}

/// It starts as the selection, or else as the brush's stamp.
void ScatterPage::addNew() {
    const Project& project = document().project();
    Stamp stamp = toolState_.stamp() ? *toolState_.stamp() : Stamp();
    if (toolState_.selection().hasCells()) {
        std::vector<LayerId> layers = toolState_.chosenLayers();
        if (layers.size() == 1) {
            layers.clear();
            for (const Layer& layer : project.layers)
                if (layer.gids && !layer.generator && layer.style.isVisible)
                    layers.push_back(layer.id);
            // Layers with rules are the ground that it was drawn on, unless nothing else is there.
            if (std::ranges::all_of(stampOf(project, layers, toolState_.selection()).parts,
                                    [](const Stamp::Part& part) { return part.cells.isBlank(); }))
                for (const Layer& layer : project.layers)
                    if (layer.gids && layer.generator && layer.style.isVisible)
                        layers.push_back(layer.id);
        }
        stamp = stampWithObjects(project, layers, toolState_.selection());
    }
    std::erase_if(stamp.parts,
                  [](const Stamp::Part& part) { return !part.hasGids() || part.cells.isBlank(); });
    const std::size_t count = rule().pieces.size();
    ask(count,
        {.name = tr("piece %1").arg(count + 1).toStdString(),
         .weight = 10,  // which leaves room for rarer ones
         .on = usualGroundOf(project, document().active().id, rule())},
        stamp);
}

void ScatterPage::ask(std::size_t position, const Piece& piece, const Stamp& stamp) {
    auto* dialog = new PieceDialog(toolState_, piece, stamp, window());
    const auto unpicked = piece.tiles.empty() ? std::optional(stamp) : std::nullopt;
    openDialog(dialog, [=, this] {
        toolState_.edits().submit({unpicked ? tr("Add a Piece") : tr("Change a Piece"),
                                   settingPiece(position, dialog->piece(),
                                                dialog->picked() ? dialog->picked() : unpicked)});
    });
}

}  // namespace tilewave
