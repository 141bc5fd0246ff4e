#include "widgets/dialogs/goal_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

#include "core/engine/guides/shares.h"
#include "core/engine/rules/wang_terrains.h"
#include "core/sources/walkable.h"
#include "core/text/text.h"
#include "core/text/wording.h"
#include "widgets/controls/commands.h"
#include "widgets/controls/form.h"
#include "widgets/controls/tile_caption.h"
#include "widgets/controls/tile_picture.h"

namespace tilewave {

namespace {

constexpr int searchWordsRole = Qt::UserRole + 1;
constexpr int usualNumber = 4;

}  // namespace

GoalDialog::GoalDialog(const Generator& generator, const Goal& goal,
                       std::optional<std::array<Point, 2>> area, QWidget* parent)
    : QDialog(parent),
      model_(generator.model),
      form_(new QFormLayout(this)),
      kind_(control<QComboBox>("goalKind", tr("What must hold of the tiles"))),
      tiles_(control<QListWidget>("goalTiles", tr("Tick the tiles that the goal is about."))),
      byRoads_(control<QCheckBox>(
          "byRoads",
          tr("Two tiles are joined only where a road leaves one and enters the other."))),

      area_(goal.area ? goal.area : area),
      where_(control<QComboBox>("goalArea",
                                tr("Select cells before you add the goal, to keep it to those"))),
      doubt_(wrappedLabel()) {
    setWindowTitle(tr("Goal"));
    for (const GoalType* type : goalTypes) kind_->addItem(Text::tr(type->title));
    kind_->setCurrentIndex(int(positionOf(goal.type)));
    listTiles(generator, goal);
    byRoads_->setText(tr("Only by their road sides"));
    byRoads_->setChecked(goal.byRoads);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    doubt_->setForegroundRole(QPalette::PlaceholderText);
    addField(*form_, tr("Goal"), kind_);
    QLineEdit* search = searchField("findGoalTile", tr("Find a tile"));
    connect(search, &QLineEdit::textChanged, this, [this](const QString& words) {
        for (int row = 0; row < tiles_->count(); ++row)
            tiles_->setRowHidden(
                row, !matchesSearch(tiles_->item(row)->data(searchWordsRole).toString(), words));
    });
    auto* walkable = control<QPushButton>(
        "walkable",
        tr("Tick the tiles that can be walked on, as their collision, terrains or open sides say"),
        tr("Walkable"));
    walkable->setAutoDefault(false);
    connect(walkable, &QPushButton::clicked, this,
            [this, source = generator.source] { tickWalkable(*source); });
    auto* none = control<QPushButton>("noTiles", tr("Untick all the tiles"), tr("None"));
    none->setAutoDefault(false);
    connect(none, &QPushButton::clicked, this, [this] { tickOnly({}); });
    finding_ = rowOf({search, walkable, none});
    addField(*form_, {}, finding_);
    addField(*form_, tr("Tiles"), tiles_);
    addField(*form_, tr("Joined"), byRoads_);
    for (const GoalType* type : goalTypes)
        fields_.push_back(addFields(*type, goal, generator.settings.size));
    addArea(goal);
    form_->addRow(doubt_);
    form_->addRow(buttons);

    connect(kind_, &QComboBox::currentIndexChanged, this, &GoalDialog::showKind);
    connect(tiles_, &QListWidget::itemChanged, this, &GoalDialog::showKind);
    connect(byRoads_, &QCheckBox::toggled, this, &GoalDialog::showKind);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showKind();
    resize(QSize(30, 32) * fontMetrics().height());
}

void GoalDialog::listTiles(const Generator& generator, const Goal& goal) {
    const auto add = [&](const std::string& name, const QString& caption, TileId tile) {
        auto* item = new QListWidgetItem(caption, tiles_);
        item->setData(Qt::DecorationRole,
                      tilePicture(*generator.source, tile, 22, devicePixelRatioF()));
        item->setData(Qt::UserRole, QString::fromStdString(name));
        item->setData(searchWordsRole, searchWordsOf(*generator.source, tile));
        item->setCheckState(std::ranges::count(goal.tiles, name) > 0 ? Qt::Checked : Qt::Unchecked);
    };
    for (std::size_t colour = 1; colour < model_->colourNames.size(); ++colour)
        if (const TileId tile = tileShowing(*model_, Colour(colour)); tile != TileId::None)
            add(model_->colourNames[colour], QString::fromStdString(model_->colourNames[colour]),
                tile);
    for (const TileId tile : TileNames(*model_).firstTiles)
        add(model_->tiles[index(tile)].name, captionOf(*generator.source, tile), tile);
}

void GoalDialog::tickWalkable(const Source& source) {
    const Goal walkable = aboutWalkable(goal(), source);
    byRoads_->setChecked(walkable.byRoads);
    tickOnly(walkable.tiles);
}

void GoalDialog::tickOnly(const std::vector<std::string>& names) {
    const QSignalBlocker quiet(tiles_);
    for (int row = 0; row < tiles_->count(); ++row) {
        const std::string name = tiles_->item(row)->data(Qt::UserRole).toString().toStdString();
        tiles_->item(row)->setCheckState(std::ranges::count(names, name) > 0 ? Qt::Checked
                                                                             : Qt::Unchecked);
    }
    showKind();
}

void GoalDialog::addArea(const Goal& goal) {
    where_->addItem(tr("The whole map"));
    if (area_)
        where_->addItem(tr("From %1 to %2").arg(labelOf(area_->front()), labelOf(area_->back())));
    where_->setCurrentIndex(int(area_ && (goal.area || !goal.type->takesArea)));
    addField(*form_, tr("Where"), where_);
}

GoalDialog::Fields GoalDialog::addFields(const GoalType& type, const Goal& goal, Extent size) {
    const std::array tips = {tr("Column"), tr("Row"), tr("Floor")};
    Fields fields;
    for (std::size_t i = 0; i < type.cells.size(); ++i) {
        const Point cell = i < goal.cells.size() ? goal.cells[i] : Point();
        auto& boxes = fields.cells.emplace_back();
        for (std::size_t axis = 0; axis < 3; ++axis) {
            boxes[axis] = numberBox(QString(type.cells[i].key) + "XYZ"[axis], tips[axis],
                                    size[axis] - 1, cell[axis]);
            boxes[axis]->setPrefix(tips[axis] + u' ');
        }
        fields.rows << rowOf({boxes[0], boxes[1], boxes[2]});
        boxes[2]->setVisible(size.depth > 1);
        addField(*form_, Text::tr(type.cells[i].label), fields.rows.back());
    }
    if (!type.cells.empty()) {
        fields.rows << wrappedLabel(tr("The Route tool sets these by two clicks on the map."));
        addField(*form_, {}, fields.rows.back());
    }
    if (!type.choices.empty()) {
        fields.choice = control<QComboBox>("goalChoice", Text::tr(type.title));
        for (const GoalField& choice : type.choices) fields.choice->addItem(Text::tr(choice.label));
        fields.choice->setCurrentIndex(int(goal.choice));
        addField(*form_, {}, fields.rows.emplace_back(fields.choice));
    }
    QList<QWidget*> range;
    for (std::size_t i = 0; i < type.numbers.size(); ++i) {
        if (i > 0) range << new QLabel(QChar(0x2013));
        range << fields.numbers.emplace_back(numberBox(
            type.numbers[i].key, Text::tr(type.numbers[i].label), int(size.cellCount()),
            type.numbers.size() == goal.numbers.size() ? int(goal.numbers[i]) : usualNumber));
    }
    if (!range.isEmpty())
        addField(*form_, Text::tr(type.numbersLabel), fields.rows.emplace_back(rowOf(range)));
    return fields;
}

QSpinBox* GoalDialog::numberBox(const QString& name, const QString& toolTip, int most, int value) {
    auto* box = control<QSpinBox>(qPrintable(name), toolTip);
    box->setAccessibleName(toolTip);
    box->setRange(0, most);
    box->setValue(value);
    connect(box, &QSpinBox::valueChanged, this, &GoalDialog::showKind);
    return box;
}

Goal GoalDialog::goal() const {
    Goal goal{goalTypes[kind_->currentIndex()]};
    for (int row = 0; goal.type->takesTiles && row < tiles_->count(); ++row)
        if (tiles_->item(row)->checkState() == Qt::Checked)
            goal.tiles.push_back(tiles_->item(row)->data(Qt::UserRole).toString().toStdString());
    goal.byRoads = goal.type->byRoads && byRoads_->isChecked();
    const Fields& fields = fields_[kind_->currentIndex()];
    for (const auto& [x, y, z] : fields.cells)
        goal.cells.push_back({x->value(), y->value(), z->value()});
    for (const QSpinBox* box : fields.numbers) goal.numbers.push_back(box->value());
    if (fields.choice != nullptr) goal.choice = fields.choice->currentIndex();
    if (goal.type->takesArea && where_->currentIndex() > 0) goal.area = area_;
    return goal;
}

void GoalDialog::showKind() {
    const Goal now = goal();
    form_->setRowVisible(byRoads_, now.type->byRoads && !model_->terrain && model_->window == 1);
    form_->setRowVisible(finding_, now.type->takesTiles);
    form_->setRowVisible(tiles_, now.type->takesTiles);
    form_->setRowVisible(where_, now.type->takesArea);
    for (std::size_t i = 0; i < fields_.size(); ++i)
        for (QWidget* row : fields_[i].rows) form_->setRowVisible(row, goalTypes[i] == now.type);
    QString doubt;
    if (now.type->takesTiles && now.tiles.empty())
        doubt = tiles_->toolTip();
    else if (!std::ranges::is_sorted(now.numbers))
        doubt = tr("The first number is larger than the second.");
    else if (now.byRoads && std::ranges::max(passagesOf(*model_, now)) == 0)
        doubt = tr("The rules show no side by which a road leaves these tiles.");
    doubt_->setText(doubt);
    ok_->setEnabled(doubt.isEmpty());
}

}  // namespace tilewave
