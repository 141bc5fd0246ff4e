#include "widgets/classroom/cell_inspector.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QTableView>

#include "core/explain/lessons/narration.h"
#include "core/text/text.h"
#include "core/text/wording.h"
#include "widgets/classroom/candidate_model.h"
#include "widgets/controls/form.h"
#include "widgets/controls/sentence_label.h"

namespace tilewave {

CellInspector::CellInspector(Stepper& stepper, QAction* chooseCell, QAction* chooseTile)
    : stepper_(stepper),
      chooseCell_(chooseCell),
      chooseTile_(chooseTile),
      heading_(wrappedLabel()),
      table_(control<QTableView>("candidates", {}, tr("Options"))),
      candidates_(new CandidateModel(stepper, table_)),
      note_(wrappedLabel()),
      chain_(new ParagraphLabel("chain")),
      chainPane_(control<QScrollArea>("chainPane", {}, tr("Causes"))) {
    heading_->setObjectName("cellHeading");
    note_->setForegroundRole(QPalette::PlaceholderText);
    table_->setModel(candidates_);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setShowGrid(false);
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setResizeContentsPrecision(0);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(CandidateModel::WeightColumn,
                                                     QHeaderView::Stretch);
    table_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    chainPane_->setWidget(chain_);
    chainPane_->setWidgetResizable(true);
    chainPane_->setFrameShape(QFrame::NoFrame);
    // These views never take the focus, so a presenter's remote always steps the run.
    for (QAbstractScrollArea* view : std::array<QAbstractScrollArea*, 2>{table_, chainPane_}) {
        view->setFocusPolicy(Qt::NoFocus);
        view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    QWidget* buttons = rowOf({buttonFor(chooseCell), buttonFor(chooseTile)});
    withoutMargins(boxLayout<QVBoxLayout>(this, {heading_, table_, chainPane_, note_, buttons},
                                          {table_, chainPane_}));

    connect(table_, &QTableView::clicked, this, [this](const QModelIndex& cell) {
        if (candidates_->isGone(cell.row())) takeMarked();
    });
    connect(table_, &QTableView::doubleClicked, this, &CellInspector::takeMarked);
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &CellInspector::enableChoices);
    connect(&stepper, &Stepper::recorded, candidates_, &CandidateModel::refresh);
    connect(&stepper, &Stepper::moved, this, &CellInspector::showCell);
}

void CellInspector::moveMark(int rows) {
    const int count = candidates_->rowCount();
    if (count == 0) return;
    const int row = table_->currentIndex().isValid() ? table_->currentIndex().row() + rows : 0;
    table_->setCurrentIndex(candidates_->index(std::clamp(row, 0, count - 1), 0));
}

void CellInspector::takeMarked() {
    const int row = table_->currentIndex().row();
    if (row < 0) return;
    if (candidates_->isGone(row)) return stepper_.askWhy(candidates_->stateIn(row));
    stepper_.choose(candidates_->stateIn(row));
}

void CellInspector::showCell() {
    candidates_->refresh();
    enableChoices();
    if (stepper_.runs().empty()) return;
    const Stepper::Focus& focus = stepper_.focus();
    const Replay& replay = stepper_.runs()[focus.run].replay;
    const QString cell = labelOf(replay.pointOf(focus.cell));
    const QString place = stepper_.runs().size() == 1 ? tr("Cell %1")
                          : focus.run == 0            ? tr("Run A, cell %1")
                                                      : tr("Run B, cell %1");
    const QString bits = bitsText(entropyOf(oddsAt(replay, focus.cell)));
    heading_->setText(place.arg(cell) + u'\n' +
                      tr("Options: %1 · Entropy %2 bits")
                          .arg(Text::count(countStates(replay.cells().at(focus.cell))), bits));
    table_->verticalHeader()->setDefaultSectionSize(candidates_->pictureSize() + 6);

    QStringList notes;
    const QString ofWeights = bitsText(replay.cells().entropyAt(focus.cell));
    if (replay.problem().order == CellOrder::Entropy && ofWeights != bits)
        notes << tr("The order goes by the entropy of the weights alone, which is %1 bits here.")
                     .arg(ofWeights);
    if (plannedAt(replay.problem(), focus.cell) != StateId::None)
        notes << tr("This map was worked out first, so no dice are rolled.");
    if (replay.problem().guide) notes << tr("The second factor is the guide's. G shows the guide.");
    if (replay.problem().coherence != noCoherence)
        notes << tr("Each decided neighbour like a tile multiplies its weight by the coherence.");
    if (!replay.openChoice() && !replay.isAtEnd())
        notes << tr("The class can choose once propagation has ended.");
    note_->setText(notes.join(u' '));
    showChain();
}

void CellInspector::showChain() {
    const Stepper::Run& run = stepper_.runs()[stepper_.focus().run];
    chain_->setSentence(joined(narrate(*run.generator.model, run.replay, run.proof), "\n"),
                        run.generator.source);
    chainPane_->setVisible(!run.proof.empty());
    note_->setVisible(run.proof.empty());
}

void CellInspector::enableChoices() {
    const int row = table_->currentIndex().row();
    chooseCell_->setEnabled(stepper_.canChoose());
    chooseTile_->setEnabled(row >= 0 && (candidates_->isGone(row) || stepper_.canChoose()));
    chooseTile_->setIconText(row >= 0 && candidates_->isGone(row) ? tr("Why?")
                                                                  : tr("Choose This Tile"));
}

}  // namespace tilewave
