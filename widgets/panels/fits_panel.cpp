#include "widgets/panels/fits_panel.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QToolButton>

#include "core/document/pair_edits.h"
#include "core/explain/findings.h"
#include "core/explain/rule_pictures.h"
#include "core/text/text.h"
#include "core/text/wording.h"
#include "widgets/controls/form.h"
#include "widgets/controls/tile_caption.h"
#include "widgets/controls/tile_picture.h"

namespace tilewave {

class PairListModel final : public QAbstractListModel {
public:
    PairListModel(const Document& document, QWidget* view)
        : QAbstractListModel(view), document_(document), view_(view) {}

    void show(StateId state, Direction side, bool fitting) {
        beginResetModel();
        state_ = state;
        side_ = side;
        others_.clear();
        const Model& model = document_.model();
        for (std::size_t i = 0; i < model.rules.stateCount(); ++i)
            if (model.rules.allows(state, side, stateAt(i)) == fitting &&
                canAllow(document_.source().model, state, side, stateAt(i)))
                others_.push_back(stateAt(i));
        endResetModel();
    }

    StateId otherIn(int row) const { return others_.at(row); }
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : int(others_.size());
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        const StateId other = others_[cell.row()];
        if (role == Qt::DisplayRole)
            return captionOf(document_.source(), other) + u'\n' +
                   originOf(document_.generator(), state_, side_, other);
        const bool is3d = document_.model().is3d();
        if (role == Qt::SizeHintRole)
            return QSize(
                0, axisOf(side_) == 0 && !is3d && !document_.model().rules.isHexagonal() ? 42 : 66);
        if (role != Qt::DecorationRole) return {};
        const int flat = axisOf(side_) == 0 ? 36 : 30;
        QPixmap pair = QPixmap::fromImage(
            pictureOfPair(document_.source(), state_, side_, other,
                          qRound((is3d && document_.model().window == 1 ? 62 : flat) *
                                 view_->devicePixelRatioF())));
        pair.setDevicePixelRatio(view_->devicePixelRatioF());
        return pair;
    }

private:
    const Document& document_;
    const QWidget* view_;
    StateId state_{};
    Direction side_{};
    std::vector<StateId> others_;
};

FitsPanel::FitsPanel(ToolState& toolState)
    : document_(toolState.document()),
      picture_(new QLabel),
      pair_(new QLabel),
      sides_(new QButtonGroup(this)),
      heading_(wrappedLabel()),
      misfits_(control<QCheckBox>(
          "misfits", tr("List the tiles that do not fit instead, to allow one."), tr("Misfits"))),
      pairs_(new PairListModel(document_, this)),
      list_(control<QListView>("fits", {}, tr("Pairs"))),
      toggle_(control<QPushButton>("togglePair", {})) {
    list_->setModel(pairs_);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setUniformItemSizes(true);
    list_->setSpacing(1);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* grid = new QGridLayout(this);
    grid->addWidget(heading_, 0, 0, 1, 2);
    grid->addLayout(createCross(), 1, 0);
    grid->addWidget(misfits_, 3, 0);
    grid->addWidget(toggle_, 4, 0);
    grid->addWidget(list_, 1, 1, 4, 1);
    grid->addWidget(pair_, 2, 0, Qt::AlignCenter);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(1, 1);

    const auto followBrush = [this, &toolState] {
        showState(document_.model().window == 1 ? stateAt(index(toolState.pin().tile))
                                                : stateAt(0));
    };
    connect(&toolState, &ToolState::brushChanged, this, followBrush);
    connect(&document_, &Document::rulesChanged, this, &FitsPanel::refresh);
    connect(sides_, &QButtonGroup::idClicked, this, &FitsPanel::refresh);
    connect(misfits_, &QCheckBox::clicked, this, &FitsPanel::refresh);
    connect(toggle_, &QPushButton::clicked, this, &FitsPanel::toggle);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &FitsPanel::showPair);
    followBrush();
}

QLayout* FitsPanel::createCross() {
    auto* cross = new QGridLayout;
    cross->setSpacing(1);
    cross->addWidget(picture_, 1, 1);
    constexpr std::array arrows = {Qt::RightArrow, Qt::LeftArrow, Qt::DownArrow, Qt::UpArrow};
    constexpr std::array<QPoint, 4> places = {{{2, 1}, {0, 1}, {1, 2}, {1, 0}}};
    for (const Direction side : squareSides) {
        auto* button = control<QToolButton>(qPrintable(nameOf(side) + "Side"), {});
        button->setArrowType(arrows[index(side)]);
        button->setCheckable(true);
        button->setFixedSize(axisOf(side) == 0 ? QSize(20, 60) : QSize(60, 20));
        sides_->addButton(button, int(side));
        cross->addWidget(button, places[index(side)].y(), places[index(side)].x());
    }
    for (const auto& [side, arrow] :
         {std::pair(Direction::SouthWest, u'↙'), {Direction::NorthEast, u'↗'}}) {
        auto* button = control<QToolButton>(qPrintable(nameOf(side) + "Side"), {}, QChar(arrow));
        button->setCheckable(true);
        button->setFixedSize(20, 20);
        sides_->addButton(button, int(side));
        cross->addWidget(button, 1 + stepTowards(side).y, 1 + stepTowards(side).x);
    }
    for (const Direction side : {Direction::Up, Direction::Down}) {
        auto* button = control<QToolButton>(qPrintable(nameOf(side) + "Side"), {});
        button->setText(titleOf(side));
        button->setCheckable(true);
        sides_->addButton(button, int(side));
    }
    cross->addWidget(
        rowOf({sides_->button(int(Direction::Up)), sides_->button(int(Direction::Down))}), 3, 0, 1,
        3);
    sides_->button(0)->setChecked(true);
    return cross;
}

void FitsPanel::showState(StateId state, std::optional<Direction> side) {
    state_ = state;
    if (side) sides_->button(int(*side))->setChecked(true);
    // If nothing fits, the misfits are listed, since the other list would be empty.
    if (side && countStates(document_.model().rules.side(*side).allowed(state)) == 0)
        misfits_->setChecked(true);
    refresh();
}

void FitsPanel::refresh() {
    const Model& model = document_.model();
    for (const Direction side : allDirections) {
        QAbstractButton* button = sides_->button(int(side));
        button->setVisible(model.rules.has(side));
        button->setToolTip(phraseFor(side, model));
        button->setAccessibleName(button->toolTip());
        if (button->isHidden() && button->isChecked()) sides_->button(0)->setChecked(true);
    }
    const auto side = Direction(sides_->checkedId());
    picture_->setPixmap(statePicture(document_.source(), state_, 60, devicePixelRatioF()));
    pairs_->show(state_, side, !misfits_->isChecked());
    heading_->setText(tr("What \"%1\" can have %2: %3 of %4")
                          .arg(captionOf(document_.source(), state_), phraseFor(side, model),
                               Text::count(countStates(model.rules.side(side).allowed(state_))),
                               Text::count(model.rules.stateCount())));
    toggle_->setText(misfits_->isChecked() ? tr("Allow") : tr("Forbid"));
    showPair({});
}

/// In 3D, shows the current pair enlarged, since the seam is hard to see in the list.
void FitsPanel::showPair(const QModelIndex& row) {
    constexpr int side = 104;
    toggle_->setEnabled(row.isValid());
    pair_->setVisible(row.isValid() && document_.model().is3d() && document_.model().window == 1);
    if (pair_->isHidden()) return;
    QPixmap picture = QPixmap::fromImage(
        pictureOfPair(document_.source(), state_, Direction(sides_->checkedId()),
                      pairs_->otherIn(row.row()), qRound(side * devicePixelRatioF())));
    picture.setDevicePixelRatio(devicePixelRatioF());
    pair_->setPixmap(picture);
}

void FitsPanel::toggle() {
    Generator generator = document_.generator();
    for (const QModelIndex& row : list_->selectionModel()->selectedIndexes())
        generator.ruleEdits = editsWithPair(generator, state_, Direction(sides_->checkedId()),
                                            pairs_->otherIn(row.row()), misfits_->isChecked());
    document_.setRuleEdits(generator.ruleEdits);
}

}  // namespace tilewave
