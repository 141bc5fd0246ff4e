#include "widgets/panels/module_panel.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyle>

#include "core/render/3d/painter_3d.h"
#include "core/sources/kit/socket_text.h"
#include "core/sources/town/town.h"
#include "core/text/wording.h"
#include "widgets/controls/form.h"
#include "widgets/panels/kit_panel.h"

namespace tilewave {
namespace {

/// The module in its cell, with a compass letter at each side.
QPixmap compassPicture(const Art3d& art, TileId module, const QWidget& on) {
    constexpr int side = 124;
    const qreal ratio = on.devicePixelRatioF();
    const auto placeOf = [&](Direction way) {
        return art.positionOf({}) + (art.positionOf(stepTowards(way)) - art.positionOf({})) * 0.75F;
    };
    std::vector<QVector3D> points = outlineOf(art, {}, {{{}, module}});
    std::ranges::copy(art.boundsOfCell({}).corners(), std::back_inserter(points));
    std::ranges::transform(squareSides, std::back_inserter(points), placeOf);
    Camera camera = Camera().fittedTo(points, QSizeF(side, side), 7);
    const QMatrix4x4 view = camera.matrixFor(QSizeF(side, side));
    camera.scale *= float(ratio);
    const QSize pixels = QSize(side, side) * ratio;
    QImage picture = Painter3d(art, {{{}, module}}, camera, pixels).render({{}, pixels});
    picture.setDevicePixelRatio(ratio);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(128, 136, 150, 120));
    painter.drawLines(edgesOf(art.boundsOfCell({}), view));
    for (const Direction way : squareSides) {
        const QPointF centre = view.map(placeOf(way)).toPointF();
        painter.setPen(Qt::NoPen);
        painter.setBrush(on.palette().window());
        painter.drawEllipse(centre, 7, 7);
        painter.setPen(on.palette().color(QPalette::WindowText));
        painter.drawText(QRectF(centre - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter,
                         titleOf(way).left(1).toUpper());
    }
    painter.end();
    return QPixmap::fromImage(picture);
}

/// Every socket that the kit has on faces of the same kind as `face`: side, or top and bottom.
QStringList socketsLike(const Kit& kit, const KitRecipe& recipe, Direction face) {
    QStringList texts;
    for (std::size_t i = 0; i < kit.modules.size(); ++i) {
        const ModuleNote note = recipe.noteOn(kit.set->shapes[i].name);
        for (const Direction side : cubeSides)
            if ((isVertical(side)) == (isVertical(face)))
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
      picture_(new QLabel) {
    auto* form = new QFormLayout(this);
    form->setVerticalSpacing(3);
    addUse(*form);
    addSockets(*form);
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
    if (!kit_) return picture_->clear();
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
    picture_->setPixmap(compassPicture(*kit_->art, tileAt(modules_->currentIndex()), *this));
    const Model& model = editor_.document().model();
    const TileId tile = matchByName({{modules_->currentText().toStdString()}}, model.tiles).front();
    used_->setChecked(note.isUsed);
    turns_->setChecked(note.turns);
    mirrors_->setChecked(note.mirrors.value_or(module.mirrors));
    base_->setCurrentIndex(std::max(0, base_->findData(QString::fromStdString(note.base))));
    weight_->setValue(note.weight.value_or(module.weight));
    for (const Direction side : cubeSides) {
        QComboBox& box = *sockets_[index(side)];
        const QString proposed = textOf(module.sockets[index(side)], side);
        const QString& own = note.sockets[index(side)];
        box.clear();
        box.addItems(socketsLike(*kit_, recipe, side));
        box.setCurrentIndex(box.findText(own.isEmpty() ? proposed : own));
        box.lineEdit()->setPlaceholderText(proposed);
        QFont type = font();
        type.setBold(!own.isEmpty());
        box.lineEdit()->setFont(type);
        lonely_[index(side)]->setVisible(
            tile != TileId::None &&
            countStates(model.rules.side(side).allowed(stateAt(index(tile)))) == 0);
    }
}

}  // namespace tilewave
