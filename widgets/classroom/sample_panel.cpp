#include "widgets/classroom/sample_panel.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QLabel>
#include <QListView>
#include <QToolButton>

#include "core/text/text.h"
#include "core/text/wording.h"
#include "widgets/classroom/sample_pad.h"
#include "widgets/controls/card_delegate.h"
#include "widgets/controls/fields.h"
#include "widgets/controls/form.h"
#include "widgets/controls/tile_picture.h"

namespace tilewave {

/// A card for each pattern, named by how often it occurs.
class PatternListModel final : public QAbstractListModel {
public:
    static constexpr int pictureSize = 36;

    explicit PatternListModel(QWidget* view) : QAbstractListModel(view), view_(view) {}

    void show(std::shared_ptr<const Source> source) {
        beginResetModel();
        source_ = std::move(source);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || !source_ ? 0 : int(source_->model.rules.stateCount());
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        const StateId state = stateAt(cell.row());
        if (role == Qt::DecorationRole)
            return statePicture(*source_, state, pictureSize, view_->devicePixelRatioF());
        if (role == Qt::ToolTipRole) return nameOf(source_->model, state);
        if (role != Qt::DisplayRole) return {};
        return QStringLiteral("×%1").arg(source_->model.rules.givenWeight(state));
    }

private:
    const QWidget* view_;
    std::shared_ptr<const Source> source_;
};

SamplePanel::SamplePanel(Stepper& stepper)
    : stepper_(stepper),
      pad_(new SamplePad),
      inks_(new QButtonGroup(this)),
      count_(wrappedLabel()),
      patterns_(new PatternListModel(this)) {
    auto* list = control<QListView>("patterns", {}, tr("Patterns"));
    list->setModel(patterns_);
    list->setFocusPolicy(Qt::NoFocus);
    CardDelegate::install(*list, {PatternListModel::pictureSize, PatternListModel::pictureSize});
    count_->setObjectName("patternCount");
    auto* form = new QFormLayout;
    fields_ = new PatternFields(*form);
    drawing_ = createDrawing();

    auto* column = new QVBoxLayout(this);
    column->addWidget(drawing_);
    column->addLayout(form);
    column->addWidget(count_);
    column->addWidget(list, 1);

    const auto learn = [this] { stepper_.learn(pad_->picture(), fields_->options()); };
    connect(pad_, &SamplePad::drawn, this, learn);
    connect(fields_, &PatternFields::edited, this, learn);
    connect(&stepper, &Stepper::opened, this, &SamplePanel::offerColours);
    connect(&stepper, &Stepper::lessonChanged, this, &SamplePanel::showSample);
    connect(&stepper.task(), &BackgroundTask::failed, this, &SamplePanel::showSample);
}

QWidget* SamplePanel::createDrawing() {
    auto* drawing = new QWidget;
    auto* grid = withoutMargins(new QGridLayout(drawing));
    grid->addWidget(pad_, 0, 0, maxDrawnColours / 2 + 1, 1);
    grid->setColumnStretch(0, 1);
    for (int i = 0; i < maxDrawnColours; ++i) {
        auto* ink = control<QToolButton>("ink", tr("Colour %1").arg(i + 1));
        ink->setAccessibleName(ink->toolTip());
        ink->setCheckable(true);
        inks_->addButton(ink, i);
        grid->addWidget(ink, i % (maxDrawnColours / 2), 1 + i / (maxDrawnColours / 2));
    }
    connect(inks_, &QButtonGroup::idClicked, this,
            [this](int ink) { pad_->setInk(colours_[ink]); });
    return drawing;
}

/// Offers the sample's own colours as inks, with spare ones added to make at least five.
void SamplePanel::offerColours() {
    const Source& source = *stepper_.lesson().generator.source;
    colours_.clear();
    for (std::size_t i = 0; i < source.model.tiles.size() && i < maxDrawnColours; ++i)
        colours_ << source.art->colour(tileAt(i));
    for (const QRgb spare : {0xfff4efe1, 0xff2f3b52, 0xffe0663f, 0xff4aa3df, 0xff7cc35a})
        if (colours_.size() < maxDrawnColours / 2 && !colours_.contains(spare)) colours_ << spare;
    for (int i = 0; i < maxDrawnColours; ++i) {
        QPixmap swatch(32, 32);
        swatch.fill(QColor::fromRgba(colours_.value(i)));
        inks_->button(i)->setIcon(swatch);
        inks_->button(i)->setVisible(i < colours_.size());
    }
    inks_->button(1)->click();
}

void SamplePanel::showSample() {
    const Lesson& lesson = stepper_.lesson();
    const Source& source = *lesson.generator.source;
    pad_->setPicture(lesson.sample);
    drawing_->setVisible(!lesson.sample.isNull());
    fields_->show(source.request.patterns);
    count_->setText(tr("Patterns: %1, each with how often it occurs")
                        .arg(Text::count(source.model.rules.stateCount())));
    patterns_->show(lesson.generator.source);
}

}  // namespace tilewave
