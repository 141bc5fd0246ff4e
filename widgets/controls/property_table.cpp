#include "widgets/controls/property_table.h"

#include <algorithm>

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>
#include <QTableWidget>

#include "core/text/wording.h"
#include "widgets/controls/form.h"

namespace tilewave {
namespace {

enum PropertyColumn : std::uint8_t { PropertyName, PropertyType, PropertyValue };

/// The text as a value of that type, or nothing if it is not one.
std::optional<QString> propertyValueOf(const QString& type, const QString& text) {
    bool isValid = true;
    QString value = text;
    if (type == u"bool") value = text == u"true" ? "true" : "false";
    if (type == u"int" || type == u"object") value = QString::number(text.toInt(&isValid));
    if (type == u"float") value = QString::number(text.toDouble(&isValid), 'g', 15);
    if (type == u"color" && !text.isEmpty()) value = QColor::fromString(text).name(QColor::HexArgb);
    isValid = isValid && (type != u"float" || qIsFinite(value.toDouble())) &&
              (type != u"color" || text.isEmpty() || QColor::isValidColorName(text));
    return isValid ? std::optional(value) : std::nullopt;
}

}  // namespace

PropertyTable::PropertyTable(QWidget* parent)
    : QWidget(parent), table_(control<QTableWidget>("properties", {}, tr("Properties"))) {
    table_->setColumnCount(3);
    table_->setHorizontalHeaderLabels({tr("Property"), tr("Type"), tr("Value")});
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->verticalHeader()->hide();
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                            QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    table_->installEventFilter(this);
    table_->horizontalHeader()->setSectionResizeMode(PropertyType, QHeaderView::Fixed);
    table_->setColumnWidth(PropertyType, 10 * fontMetrics().averageCharWidth());
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* add = control<QPushButton>("addProperty", tr("Add a property, and name it"),
                                     tr("Add a Property"));
    auto* remove =
        control<QPushButton>("removeProperty", tr("Remove the chosen property"), tr("Remove"));
    for (QPushButton* button : {add, remove}) button->setAutoDefault(false);
    withoutMargins(boxLayout<QVBoxLayout>(this, {table_, rowOf({add, remove})}, {table_}));

    connect(add, &QPushButton::clicked, this, &PropertyTable::add);
    connect(remove, &QPushButton::clicked, this, [this] {
        if (const int row = table_->currentRow(); row >= 0)
            change([row](Properties& all) { all.removeAt(row); });
    });
    connect(table_, &QTableWidget::cellChanged, this, &PropertyTable::applyCell);
}

void PropertyTable::setProperties(const Properties& properties) {
    if (std::exchange(properties_, properties) == properties) return;
    table_->setRowCount(int(properties.size()));
    for (int row = 0; row < properties.size(); ++row) showRow(row);
}

void PropertyTable::showRow(int row) {
    const QSignalBlocker quiet(table_);
    const Property& property = properties_[row];
    for (const int column : {PropertyName, PropertyValue})
        if (table_->item(row, column) == nullptr)
            table_->setItem(row, column, new QTableWidgetItem);
    table_->item(row, PropertyName)->setText(property.name);
    QTableWidgetItem& value = *table_->item(row, PropertyValue);
    const bool isFlag = property.type == u"bool";
    value.setText(isFlag ? QString() : property.value);
    value.setToolTip(plainTip(property.value));
    value.setData(Qt::CheckStateRole, !isFlag                     ? QVariant()
                                      : property.value == u"true" ? Qt::Checked
                                                                  : Qt::Unchecked);
    value.setFlags(value.flags().setFlag(Qt::ItemIsEditable, !isFlag && !property.hasMembers()));
    // Members are kept by the name that they had.
    table_->item(row, PropertyName)
        ->setFlags(value.flags().setFlag(Qt::ItemIsEditable, !property.hasMembers()));

    auto* type = narrowBox("propertyType", {}, tr("Type"));
    type->addItems({"string", "bool", "int", "float", "color", "file"});
    if (type->findText(property.type) < 0) type->addItem(property.type);
    type->setCurrentText(property.type);
    type->setEnabled(!property.hasMembers());
    // Queued, since the change replaces this box.
    connect(
        type, &QComboBox::textActivated, this,
        [this, row](const QString& name) {
            if (row >= properties_.size()) return;
            change([&](Properties& all) {
                all[row] = {
                    all[row].name, name,
                    propertyValueOf(name, all[row].value).value_or(name == u"color" ? "" : "0")};
            });
        },
        Qt::QueuedConnection);
    type->installEventFilter(this);
    table_->setCellWidget(row, PropertyType, type);
}

/// A letter that is typed here starts a name or a value, and is no tool's key.
bool PropertyTable::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (!key.text().isEmpty() && key.text().front().isPrint() &&
        !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        event->accept();
    return false;
}

void PropertyTable::add() {
    QStringList names;
    for (const Property& property : properties_) names << property.name;
    change([&](Properties& all) { all << Property{unusedName("property", {}, names)}; });
    table_->setFocus();
    table_->setCurrentCell(table_->rowCount() - 1, PropertyName);
    table_->editItem(table_->currentItem());
}

/// What is not a new name, or not a value of the type, is put back as it was.
void PropertyTable::applyCell(int row, int column) {
    const QTableWidgetItem& item = *table_->item(row, column);
    Property property = properties_[row];
    if (column == PropertyName && !item.text().trimmed().isEmpty() &&
        std::ranges::count(properties_, item.text().trimmed(), &Property::name) == 0)
        property.name = item.text().trimmed();
    if (column == PropertyValue)
        property.value =
            propertyValueOf(property.type, item.checkState() == Qt::Checked ? "true" : item.text())
                .value_or(property.value);
    if (property == properties_[row]) return showRow(row);
    change([&](Properties& all) { all[row] = property; });
}

void PropertyTable::change(const std::function<void(Properties&)>& edit) {
    const Properties before = properties_;
    Properties after = before;
    edit(after);
    setProperties(after);
    emit edited(before);
}

void applyChanges(const Properties& before, const Properties& after, Properties& properties) {
    if (properties == before) return void(properties = after);
    for (const Property& old : before)
        if (std::ranges::count(after, old.name, &Property::name) == 0)
            properties.removeIf([&](const Property& own) { return own.name == old.name; });
    for (const Property& now : after) {
        if (before.contains(now)) continue;
        const auto own = std::ranges::find(properties, now.name, &Property::name);
        (own != properties.end() ? *own : properties.emplaceBack()) = now;
    }
}

}  // namespace tilewave
