#include "widgets/classroom/setup_panel.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

#include "widgets/classroom/approach_fields.h"
#include "widgets/controls/fields.h"
#include "widgets/controls/form.h"

namespace tilewave {

SetupPanel::SetupPanel(Stepper& stepper, QAction* newSeed, QAction* compare) {
    QLineEdit* seed = seedField();
    QSpinBox* width = sideBox("width", tr("Width, in cells"));
    QSpinBox* height = sideBox("height", tr("Height, in cells"));
    const SettingOption guideOption = settingOption("guide");
    QComboBox* guide = choiceBox(guideOption);
    auto* dice = control<QToolButton>("dice", {});
    dice->setDefaultAction(newSeed);
    auto* form = new QFormLayout(this);
    addField(*form, tr("Seed"), rowOf({seed, dice}));
    addField(*form, tr("Size"), rowOf({width, new QLabel(QChar(0xD7)), height}));
    addField(*form, guideOption.title, guide);
    form->addRow(new ApproachFields(stepper, 0));
    form->addRow(checkBoxFor(compare));
    form->addRow(new ApproachFields(stepper, 1));

    const auto apply = [=, &stepper] {
        Settings settings = stepper.lesson().generator.settings;
        bool isSeed = false;
        if (const quint64 typed = seed->text().toULongLong(&isSeed); isSeed) settings.seed = typed;
        settings.resize({width->value(), height->value(), settings.size.depth});
        settings.guide = GuideKind(guide->currentIndex());
        stepper.setSettings(settings);
    };
    connect(seed, &QLineEdit::editingFinished, this, apply);
    connect(guide, &QComboBox::activated, this, apply);
    for (QSpinBox* side : {width, height}) {
        side->setMaximum(maxLessonSide);
        connect(side, &QSpinBox::valueChanged, this, apply);
    }
    connect(&stepper, &Stepper::lessonChanged, this, [=, &stepper] {
        const Settings& settings = stepper.lesson().generator.settings;
        const QSignalBlocker quietWidth(width);
        const QSignalBlocker quietHeight(height);
        seed->setText(QString::number(settings.seed));
        width->setValue(settings.size.width);
        height->setValue(settings.size.height);
        guide->setCurrentIndex(int(settings.guide));
        form->setRowVisible(guide,
                            guideOption.matters(*stepper.lesson().generator.model, settings));
    });
}

}  // namespace tilewave
