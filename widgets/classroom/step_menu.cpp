#include "widgets/classroom/step_menu.h"

#include <QActionGroup>
#include <QToolBar>

#include "widgets/controls/action.h"

namespace tilewave {

StepMenu::StepMenu(Stepper& stepper, QWidget* window)
    : QMenu(tr("&Step"), window), stepper_(stepper) {
    addMoves();
    addSeparator();
    addActionTo(*this,
                {"nextDeadEnd", tr("Next &Dead End"), tr("Go to the next dead end"), tr("D")},
                [&stepper] { stepper.toDeadEnd(true); });
    addActionTo(*this,
                {"lastDeadEnd", tr("Pre&vious Dead End"), tr("Go back to the last dead end"),
                 tr("Shift+D")},
                [&stepper] { stepper.toDeadEnd(false); });
    addSeparator();
    addStrides();
    addSeparator();
    static constexpr std::array speeds = {1, 3, 10, 60};
    QStringList texts;
    for (const int speed : speeds) texts << tr("%1 a second").arg(speed);
    addChoiceTo(*this, {"stepSpeed", tr("Playing Spee&d"), texts, 1},
                [&stepper](int speed) { stepper.setSpeed(speeds[speed]); });
}

void StepMenu::addToolsTo(QToolBar& tools) const {
    tools.addActions(moves_);
    tools.addSeparator();
    tools.addActions(strides_);
}

void StepMenu::addMoves() {
    Stepper& stepper = stepper_;
    moves_ = {addActionTo(*this,
                          {"toStart", tr("To the &Start"), tr("Go to the empty board"),
                           Qt::Key_Home, Glyph::ToStart},
                          [&stepper] { stepper.toStart(); }),
              addActionTo(*this,
                          {"back", tr("&Back"), tr("Take one step back"), Qt::Key_PageUp,
                           Glyph::Back, Qt::Key_Left},
                          [&stepper] { stepper.back(); }),
              addActionTo(*this,
                          {"forward", tr("&Next"), tr("Take one step"), Qt::Key_PageDown,
                           Glyph::Next, Qt::Key_Right},
                          [&stepper] { stepper.forward(); }),
              addActionTo(*this,
                          {"toEnd", tr("To the &End"), tr("Go to the end of the run"), Qt::Key_End,
                           Glyph::Step},
                          [&stepper] { stepper.toEnd(); }),
              addActionTo(*this,
                          {"playSteps", tr("&Play or Pause"),
                           tr("Take steps until a dead end, or pause"), tr("Space"), Glyph::Play},
                          [&stepper] { stepper.setPlaying(!stepper.isPlaying()); })};
    for (const int i : {0, 3, 4}) moves_[i]->setPriority(QAction::LowPriority);
    connect(&stepper, &Stepper::playingChanged, this, [this] {
        moves_.back()->setIcon(iconOf(stepper_.isPlaying() ? Glyph::Pause : Glyph::Play));
    });
}

void StepMenu::addStrides() {
    auto* group = new QActionGroup(this);
    const auto addStride = [&](const ActionSpec& spec, Stride stride) {
        strides_ << group->addAction(
            addActionTo(*this, spec, [this, stride] { stepper_.setStride(stride); }));
        strides_.back()->setCheckable(true);
    };
    addStride({"byRemoval", tr("&Removal"), tr("A step takes one option from one cell"), tr("1")},
              Stride::Removal);
    addStride({"byWave", tr("&Wave"), tr("A step is one wave of propagation"), tr("2")},
              Stride::Wave);
    addStride({"byChoice", tr("&Choice"), tr("A step is one choice, with all that follows from it"),
               tr("3")},
              Stride::Choice);
    connect(&stepper_, &Stepper::moved, this, [this, group] {
        strides_[int(stepper_.lesson().stride) - 1]->setChecked(true);
        group->setEnabled(!stepper_.lesson().isOnLand);
    });
}

}  // namespace tilewave
