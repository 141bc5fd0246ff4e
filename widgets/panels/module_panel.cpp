#include "widgets/panels/module_panel.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QStyle>

#include "core/sources/kit/socket_text.h"
#include "core/sources/town/town.h"
#include "core/text/wording.h"
#include "widgets/controls/form.h"
#include "widgets/panels/kit_panel.h"
#include "widgets/panels/socket_view.h"

namespace tilewave {
namespace {

QIcon swatchOf(const QString& socket) {
    QPixmap swatch(12, 12);
    swatch.fill(colourOfSocket(socket));
    return swatch;
}

/// Every socket that the kit has on faces of the same kind as `face`: side, or top and bottom.
QStringList socketsLike(const Kit& kit, const KitRecipe& recipe, Direction face) {
    QStringList texts;
    for (std::size_t i = 0; i < kit.modules.size(); ++i) {
        const ModuleNote note = recipe.noteOn(kit.set->shapes[i].name);
        for (const Direction side : kit.faces())
            if (isVertical(side) == isVertical(face))
                texts << textOf(kit.modules[i].sockets[index(side)], side)
                      << note.sockets[index(side)];
    }
    texts.removeAll({});
    texts.removeDuplicates();
    texts.sort();
    return texts;
}

}  // namespace

ModulePanel::ModulePanel(KitEditor& editor, const ToolState& toolState)
    : editor_(editor),
      modules_(narrowBox("module", tr("The module to look at"), tr("Module"))),
      picture_(new SocketView),
      hint_(wrappedLabel(
          tr("Now click a face on any module. All faces like it will fit the first."))),
      form_(new QFormLayout(this)) {
    form_->setVerticalSpacing(3);
    addUse(*form_);
    addSockets(*form_);
    hint_->hide();
    connect(picture_, &SocketView::choosingChanged, hint_, &QWidget::setVisible);
    connect(picture_, &SocketView::joined, this, [this](ModuleFace first, ModuleFace second) {
        editor_.changeRecipe([&](KitRecipe& recipe) { joinFaces(recipe, *kit_, first, second); });
    });
    connect(modules_, &QComboBox::activated, this, &ModulePanel::showModule);
    connect(&editor, &KitEditor::settled, this, &ModulePanel::listModules);
    // brushChanged also comes when the kit is recompiled, which must not change the module shown.
    connect(&toolState, &ToolState::brushChanged, this, [this, &toolState] {
        if (kit_ == editor_.document().source().kit) showModuleOf(toolState.pin().tile);
    });
    connectAndCall(&editor.document(), &Document::rulesChanged, this, &ModulePanel::listModules);
}

void ModulePanel::addUse(QFormLayout& form) {
    auto* column = new QVBoxLayout;
    column->addWidget(modules_);
    const auto addTick = [&](const char* name, const QString& text, const QString& toolTip,
                             auto ModuleNote::* member) {
        auto* tick = control<QCheckBox>(name, toolTip, text);
        connect(tick, &QCheckBox::clicked, this, [this, member](bool isTicked) {
            change([=](ModuleNote& note) { note.*member = isTicked; });
        });
        column->addWidget(tick);
        return tick;
    };
    used_ =
        addTick("moduleUsed", tr("Used"), tr("The map may have this module."), &ModuleNote::isUsed);
    turns_ = addTick("moduleTurns", tr("Turns"), tr("It may be turned about the vertical axis."),
                     &ModuleNote::turns);
    mirrors_ =
        addTick("moduleMirrors", tr("Mirrors"), tr("It may be mirrored."), &ModuleNote::mirrors);
    weight_ = decimalBox("moduleWeight", tr("How likely the module is. Its variants share this."),
                         0, 1e6, 2);
    connect(weight_, &QDoubleSpinBox::valueChanged, this,
            [this](double weight) { change([=](ModuleNote& note) { note.weight = weight; }); });
    column->addWidget(rowOf({new QLabel(tr("Weight")), weight_}));
    auto* row = new QHBoxLayout;
    row->addWidget(picture_);
    row->addLayout(column, 1);
    form.addRow(row);
    form.addRow(hint_);
    base_ = narrowBox("moduleBase",
                      tr("Another module that shares its cell, as a floor does a wall's"));
    connect(base_, &QComboBox::activated, this, [this] {
        change([this](ModuleNote& note) {
            note.base = base_->currentData().toString().toStdString();
        });
    });
    addField(form, tr("Stands on"), base_);
}

void ModulePanel::addSockets(QFormLayout& form) {
    for (const Direction side : listedSides) {
        auto* box = sockets_[index(side)] = narrowBox(
            qPrintable(nameOf(side) + "Socket"),
            plainTip(!isVertical(side)
                         ? tr("Faces with the same socket fit. A lopsided one ends in > or <, and "
                              "fits only the other. Type any name, or none for the proposal.")
                         : tr("Faces with the same socket fit. One that ends in @ and a number "
                              "turns with its module. Type any name, or none for the proposal.")));
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setCompleter(nullptr);
        lonely_[index(side)] = box->lineEdit()->addAction(
            style()->standardIcon(QStyle::SP_MessageBoxWarning), QLineEdit::TrailingPosition);
        lonely_[index(side)]->setText(tr("Nothing fits this face"));
        const auto apply = [this, box, side] { setSocket(side, box->currentText().trimmed()); };
        connect(box, &QComboBox::activated, this, apply);
        connect(box->lineEdit(), &QLineEdit::editingFinished, this, apply);
        addField(form, titleOf(side), box);
    }
    everywhere_ = control<QCheckBox>(
        "everyFace", tr("A change goes to all the kit's faces that have the same socket."),
        tr("Change every face like it"));
    form.addRow(everywhere_);
}

void ModulePanel::setSocket(Direction face, const QString& text) {
    if (!kit_ || isShowing_) return;
    editor_.changeRecipe([&](KitRecipe& recipe) {
        correctSocket(recipe, *kit_, modules_->currentIndex(), face, text,
                      everywhere_->isChecked());
    });
}

void ModulePanel::change(const std::function<void(ModuleNote&)>& edit) {
    if (kit_ && !isShowing_) editor_.changeNote(modules_->currentText().toStdString(), edit);
}

void ModulePanel::showModuleOf(TileId tile) {
    if (!kit_) return;
    modules_->setCurrentText(
        QString::fromStdString(editor_.document().model().tiles[index(tile)].name));
    showModule();
}

void ModulePanel::listModules() {
    kit_ = editor_.document().source().kit;
    setEnabled(kit_ != nullptr);
    const QString before = modules_->currentText();
    modules_->clear();
    if (!kit_) return picture_->showModule({}, {}, 0);
    for (const Shape& shape : kit_->set->shapes)
        modules_->addItem(QString::fromStdString(shape.name));
    base_->clear();
    base_->addItem(tr("Nothing"), "");
    for (int row = 0; row < modules_->count(); ++row)
        base_->addItem(modules_->itemText(row), modules_->itemText(row));
    base_->setEnabled(editor_.document().source().request.location != townName);
    modules_->setCurrentText(before);
    showModule();
}

void ModulePanel::showModule() {
    const QScopedValueRollback guard(isShowing_, true);
    const KitRecipe recipe = editor_.document().source().request.kit.value_or(KitRecipe());
    const Module& module = kit_->modules[modules_->currentIndex()];
    const ModuleNote note = recipe.noteOn(modules_->currentText().toStdString());
    picture_->showModule(kit_, recipe, modules_->currentIndex());
    const Model& model = editor_.document().model();
    const TileId tile = matchByName({{modules_->currentText().toStdString()}}, model.tiles).front();
    used_->setChecked(note.isUsed);
    turns_->setChecked(note.turns);
    mirrors_->setChecked(note.mirrors.value_or(module.mirrors));
    base_->setCurrentIndex(
        std::max(0, base_->findData(QString::fromStdString(note.base.value_or(module.base)))));
    weight_->setValue(note.weight.value_or(module.weight));
    for (const Direction side : allDirections) {
        QComboBox& box = *sockets_[index(side)];
        auto& label = *static_cast<QLabel*>(form_->labelForField(&box));
        label.setVisible(model.rules.has(side));
        box.setVisible(model.rules.has(side));
        if (!model.rules.has(side)) continue;
        label.setText(titleOf(side, model.rules.shape()));
        const QString proposed = textOf(module.sockets[index(side)], side);
        const QString& own = note.sockets[index(side)];
        box.clear();
        for (const QString& socket : socketsLike(*kit_, recipe, side))
            box.addItem(swatchOf(socket), socket);
        box.setCurrentIndex(box.findText(own.isEmpty() ? proposed : own));
        box.lineEdit()->setPlaceholderText(proposed);
        QFont type = font();
        type.setBold(!own.isEmpty());
        box.lineEdit()->setFont(type);
        lonely_[index(side)]->setVisible(
            tile != TileId::None &&
            (!isVertical(side) || editor_.document().settings().size.depth > 1) &&
            countStates(model.rules.side(side).allowed(stateAt(index(tile)))) == 0);
    }
}

}  // namespace tilewave
