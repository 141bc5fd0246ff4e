#include "widgets/panels/kit_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QScopedValueRollback>

#include "core/sources/kit/boundary_modules.h"
#include "core/sources/kit/kit.h"
#include "core/sources/town/town.h"
#include "core/text/wording.h"
#include "widgets/controls/form.h"

namespace tilewave {

QDoubleSpinBox* decimalBox(const char* name, const QString& toolTip, double least, double most,
                           int decimals) {
    auto* box = control<QDoubleSpinBox>(name, toolTip, toolTip);
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

KitPanel::KitPanel(KitEditor& editor, QAction* teach)
    : editor_(editor), form_(new QFormLayout(this)) {
    addFrame();
    frameRows_ = form_->rowCount();
    matches_ = control<QCheckBox>(
        "matchSockets", tr("Without this, only the example and the pairs that you allow fit."),
        tr("Sockets"));
    connect(matches_, &QCheckBox::clicked, this, [this](bool matches) {
        editor_.changeRecipe([=](KitRecipe& recipe) { recipe.matchesSockets = matches; });
    });
    QWidget* rules = rowOf({matches_, buttonFor(teach)});
    static_cast<QBoxLayout*>(rules->layout())->setStretch(0, 0);
    addField(*form_, tr("Rules from"), rules);
    addBoundary();
    connectAndCall(&editor, &KitEditor::settled, this, &KitPanel::showSource);
}

void KitPanel::addFrame() {
    const auto onChange = [this](QDoubleSpinBox* box, const std::function<void(KitRecipe&)>& edit) {
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, edit] {
            if (!isShowing_) editor_.changeRecipe(edit);
        });
    };
    cell_ = {decimalBox("cellWidth", tr("A cell's width, in the models' units"), smallestKitCell,
                        largestKitCell, 3),
             decimalBox("cellHeight", tr("A cell's height, in the models' units"), smallestKitCell,
                        largestKitCell, 3)};
    for (QDoubleSpinBox* box : cell_)
        onChange(box, [this](KitRecipe& recipe) {
            recipe.cell = {cell_[0]->value(), cell_[1]->value()};
        });
    addField(*form_, tr("Cell"), rowOf({cell_[0], new QLabel(QChar(0xD7)), cell_[1]}));

    up_ = control<QComboBox>("upAxis", tr("The axis that is up in the glTF and OBJ files"));
    up_->addItems({tr("Y"), tr("Z")});
    connect(up_, &QComboBox::activated, this, [this](int axis) {
        editor_.changeRecipe([=](KitRecipe& recipe) { recipe.isZUp = axis == 1; });
    });
    addField(*form_, tr("Up axis"), up_);

    pivot_ = {
        decimalBox("pivotEast", tr("The models' origin, from the cell's west (0) to its east (1)"),
                   0, 1, 2),
        decimalBox("pivotSouth",
                   tr("The models' origin, from the cell's north (0) to its south (1)"), 0, 1, 2),
        decimalBox("pivotUp", tr("The models' origin, from the cell's floor (0) to its top (1)"), 0,
                   1, 2)};
    for (QDoubleSpinBox* box : pivot_) {
        box->setSingleStep(0.5);
        onChange(box, [this](KitRecipe& recipe) {
            recipe.pivot = {float(pivot_[0]->value()), float(pivot_[1]->value()),
                            float(pivot_[2]->value())};
        });
    }
    addField(*form_, tr("Pivot"), rowOf({pivot_.begin(), pivot_.end()}));

    tolerance_ = decimalBox("kitTolerance", tr("How much faces that get one socket may differ"), 0,
                            largestKitTolerance, 1);
    tolerance_->setSuffix(locale().percent());
    tolerance_->setSingleStep(0.5);
    onChange(tolerance_, [this](KitRecipe& recipe) { recipe.tolerance = tolerance_->value(); });
    addField(*form_, tr("Tolerance"), rowOf({tolerance_}));
    proposes_ =
        control<QCheckBox>("proposeUse",
                           tr("Guess the ground, what stands on a floor, the weights, and which "
                              "faces look alike. Without this, only outlines are compared."),
                           tr("Propose how the kit is used"));
    connect(proposes_, &QCheckBox::clicked, this, [this](bool proposes) {
        editor_.changeRecipe([=](KitRecipe& recipe) { recipe.proposesUse = proposes; });
    });
    form_->addRow(proposes_);
}

void KitPanel::addBoundary() {
    const QStringList labels = {tr("Below"), tr("Above"), tr("Around")};
    for (std::size_t i = 0; i < boundary_.size(); ++i) {
        auto* box = boundary_[i] =
            narrowBox(boundaryNames[i], tr("What is taken to lie just outside the map there. The "
                                           "outermost cells have to fit it."));
        connect(box, &QComboBox::activated, this, [this, box, i] {
            editor_.change([&](SourceRequest& request) {
                request.boundary[i] = box->currentData().toString();
            });
        });
        addField(*form_, labels[qsizetype(i)], box);
    }
}

void KitPanel::showSource() {
    const QScopedValueRollback guard(isShowing_, true);
    const Source& source = editor_.document().source();
    if (!source.shapes) return;
    const KitRecipe recipe = source.request.kit.value_or(KitRecipe());
    for (int row = 0; row < frameRows_; ++row)
        form_->setRowVisible(row, source.request.kit && source.request.location != townName);
    form_->setRowVisible(frameRows_, source.request.kit.has_value());
    cell_[0]->setValue(source.shapes->set()->cell.width());
    cell_[1]->setValue(source.shapes->set()->cell.height());
    const QVector3D pivot = source.kit ? source.kit->pivot : recipe.pivot.value_or(Kit().pivot);
    for (int axis = 0; axis < 3; ++axis) pivot_[axis]->setValue(pivot[axis]);
    up_->setCurrentIndex(int(recipe.isZUp));
    tolerance_->setValue(recipe.tolerance);
    matches_->setChecked(recipe.matchesSockets);
    proposes_->setChecked(recipe.proposesUse);
    proposes_->setEnabled(!source.model.rules.isHexagonal());
    showBoundary();
}

void KitPanel::showBoundary() {
    const Source& source = editor_.document().source();
    for (std::size_t i = 0; i < boundary_.size(); ++i) {
        QComboBox& box = *boundary_[i];
        box.clear();
        box.addItem(tr("Anything"), "");
        box.addItem(tr("Anything, but no cell is empty"), filledBoundary);
        for (const Tile& tile : source.model.tiles)
            if (tile.variant == 0) box.addItem(labelOf(tile), labelOf(tile));
        box.setCurrentIndex(source.boundary[i].isEmpty() ? 0 : box.findData(source.boundary[i]));
    }
}

}  // namespace tilewave
