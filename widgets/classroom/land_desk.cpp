#include "widgets/classroom/land_desk.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QGridLayout>
#include <QPushButton>

#include "core/text/wording.h"
#include "widgets/canvas/autotile_chart.h"
#include "widgets/canvas/map_canvas.h"
#include "widgets/canvas/sum_inset.h"
#include "widgets/controls/form.h"
#include "widgets/controls/sentence_label.h"
#include "widgets/tools/tool_driver.h"
#include "widgets/tools/tools.h"

namespace tilewave {

LandDesk::LandDesk(const Stepper& stepper)
    : stepper_(stepper),
      sum_(new SumInset(board_)),
      chart_(new AutotileChart(board_)),
      sentence_(new SentenceLabel("landSentence")),
      numbers_(new QButtonGroup(this)) {
    auto* canvas = new MapCanvas(toolState_, solve_, board_);
    canvas->setGridShown(true);
    (new ToolDriver(toolState_, *canvas, canvas))
        ->hold(std::make_shared<BrushTool>(toolState_, Ink::Paint));
    auto* grid = withoutMargins(new QGridLayout(this));
    grid->addWidget(canvas, 0, 0, 2, 1);
    grid->addWidget(sum_, 0, 1, Qt::AlignHCenter);
    auto* side = new QVBoxLayout;
    side->addWidget(createNumbers());
    side->addWidget(chart_, 1);
    grid->addLayout(side, 1, 1, 2, 1);
    grid->addWidget(sentence_, 2, 0);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(1, 1);
    // These have sizes of their own, since in a presentation's type they would be taller than the
    // screen.
    for (const auto& [part, scale] : {std::pair<QWidget*, qreal>(chart_, 1.25), {sum_, 1}}) {
        QFont type;
        type.setPointSizeF(type.pointSizeF() * scale);
        part->setFont(type);
    }

    connect(&toolState_, &ToolState::cursorChanged, this, [this] {
        if (const std::optional<Point> cell = toolState_.cursorCell()) showCell(*cell);
    });
    connect(&stepper, &Stepper::opened, this, &LandDesk::showLesson);
    connect(&stepper, &Stepper::moved, this, &LandDesk::showStep);
}

LandDesk::~LandDesk() {
    // The widgets refer to the members, so they go first.
    while (auto* child = findChild<QWidget*>()) delete child;
}

QWidget* LandDesk::createNumbers() {
    QList<QWidget*> buttons;
    for (const auto& [numbering, text] :
         {std::pair(Numbering::FourBit, tr("4-bit")), {Numbering::EightBit, tr("8-bit")}}) {
        auto* button = control<QPushButton>("", {}, text);
        button->setCheckable(true);
        numbers_->addButton(button, int(numbering));
        buttons << button;
    }
    connect(numbers_, &QButtonGroup::idClicked, this, [this](int numbering) {
        board_.setNumbering(Numbering(numbering));
        showStep();
    });
    return rowOf(buttons);
}

void LandDesk::showLesson() {
    const Lesson& lesson = stepper_.lesson();
    setVisible(lesson.isOnLand);
    dabsShown_ = 0;
    if (!lesson.isOnLand) return;
    document_.start(Project(landLayer(Region(lesson.generator.settings.size))));
    numbers_->button(int(lesson.numbering))->click();
}

/// Adds or removes the lesson's cells to match the step. Cells that were painted by hand stay.
void LandDesk::showStep() {
    const std::vector<Point>& dabs = stepper_.lesson().dabs;
    document_.changeLand({}, [&](Land& land) {
        while (dabsShown_ < stepper_.dabsMade()) land.cells.set(dabs[dabsShown_++], true);
        while (dabsShown_ > stepper_.dabsMade()) land.cells.set(dabs[--dabsShown_], false);
    });
    if (dabsShown_ == 0)
        return sentence_->setSentence({tr("Step to add a cell of land, or paint your own.")});
    const Point cell = dabs[dabsShown_ - 1];
    showCell(cell);
    const bool isAlone = numberOf(board_.ringOf(cell), board_.kind(), board_.numbering()) == 0;
    sentence_->setSentence(
        {isAlone ? tr("%1 becomes land. No side of it touches land, so its number is 0.")
                       .arg(labelOf(cell))
                 : tr("%1 becomes land: %2. The numbers beside it change too.")
                       .arg(labelOf(cell), sum_->sum())});
}

void LandDesk::showCell(Point cell) {
    sum_->setCell(cell);
    chart_->setCell(cell);
}

}  // namespace tilewave
