#include "widgets/panels/object_panel.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

#include "widgets/controls/form.h"
#include "widgets/controls/property_table.h"
#include "widgets/session/object_selection.h"

namespace tilewave {
namespace {

constexpr double farthestObject = 1e7;

}  // namespace

ObjectPanel::ObjectPanel(ToolState& toolState, QWidget* parent)
    : QWidget(parent),
      toolState_(toolState),
      hint_(wrappedLabel(tr("No object is selected. Click one with Select Objects, or add a point, "
                            "a box or a tile with the tools beneath that."))),
      fields_(new QWidget),
      name_(control<QLineEdit>("objectName", {})),
      class_(control<QLineEdit>("objectClass", tr("What kind of object it is to your game"))),
      numbers_{numberBox("x", tr("Across, in pixels"), -farthestObject),
               numberBox("y", tr("Down, in pixels"), -farthestObject),
               numberBox("width", tr("Width, in pixels"), 0),
               numberBox("height", tr("Height, in pixels"), 0),
               numberBox("rotation", tr("Degrees clockwise"), -farthestObject)},
      properties_(new PropertyTable) {
    hint_->setForegroundRole(QPalette::PlaceholderText);
    hint_->setAlignment(Qt::AlignTop);
    auto* form = withoutMargins(new QFormLayout(fields_));
    addField(*form, tr("Name"), name_);
    addField(*form, tr("Class"), class_);
    addField(*form, tr("Position"), rowOf({numbers_[0], numbers_[1]}));
    addField(*form, tr("Size"), rowOf({numbers_[2], numbers_[3]}));
    addField(*form, tr("Rotation"), numbers_[4]);
    form->addRow(properties_);
    boxLayout<QVBoxLayout>(this, {hint_, fields_});

    // Each letter is applied at once, so none is lost when another object is selected.
    const auto follow = [this](QLineEdit* field,
                               const std::function<void(MapObject&, const QString&)>& set) {
        const auto typing = std::make_shared<Document::Gesture>(History::newGesture());
        connect(&toolState_, &ToolState::selectedObjectsChanged, field,
                [typing] { *typing = History::newGesture(); });
        connect(field, &QLineEdit::textEdited, this, [=, this](const QString& text) {
            changeSelectedObjects(
                toolState_, tr("Change Objects"),
                [&](MapObject& object, qsizetype) { set(object, text); }, *typing);
        });
    };
    follow(name_, [](MapObject& object, const QString& text) { object.set("name", text); });
    follow(class_, &MapObject::setClassName);
    connect(properties_, &PropertyTable::edited, this, [this](const Properties& before) {
        change([&, after = properties_->properties()](MapObject& object) {
            Properties own = object->properties;
            applyChanges(before, after, own);
            object.setProperties(own);
        });
    });
    connect(&toolState, &ToolState::selectedObjectsChanged, this, &ObjectPanel::showObjects);
    connect(&toolState.document(), &Document::noticeChanged, this, &ObjectPanel::showObjects);
    connectAndCall(&toolState.document(), &Document::changed, this, &ObjectPanel::showObjects);
}

QDoubleSpinBox* ObjectPanel::numberBox(const char* key, const QString& label, double least) {
    auto* box = control<QDoubleSpinBox>(qPrintable(QStringLiteral("object-") + key), label, label);
    box->setRange(least, farthestObject);
    box->setKeyboardTracking(false);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, key](double value) {
        change([&](MapObject& object) { object.setNumber(key, value); });
    });
    return box;
}

void ObjectPanel::change(const std::function<void(MapObject&)>& edit) {
    changeSelectedObjects(toolState_, tr("Change Objects"),
                          [&](MapObject& object, qsizetype) { edit(object); });
}

/// With several objects the first is shown, and a change applies to them all.
void ObjectPanel::showObjects() {
    const MapObjects objects = selectedObjectsOf(toolState_);
    hint_->setVisible(objects.isEmpty());
    fields_->setVisible(!objects.isEmpty());
    if (objects.isEmpty()) return;
    const MapObject& first = objects.front();
    if (name_->text() != first->name) name_->setText(first->name);
    if (class_->text() != first->className) class_->setText(first->className);
    const std::array values = {first->position.x(), first->position.y(), first->size.width(),
                               first->size.height(), first->rotation};
    for (std::size_t i = 0; i < values.size(); ++i) {
        const QSignalBlocker quiet(numbers_[i]);
        numbers_[i]->setValue(values[i]);
        numbers_[i]->setEnabled(
            i < 2 || (first->shape != ObjectShape::Point && (i == 4 || first->points.isEmpty())));
    }
    properties_->setProperties(first->properties);
}

}  // namespace tilewave
