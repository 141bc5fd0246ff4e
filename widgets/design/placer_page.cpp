#include "widgets/design/placer_page.h"

#include <QPushButton>

#include "core/text/text.h"

namespace tilewave {

PlacerPage::PlacerPage(ToolState& toolState)
    : toolState_(toolState), form_(withoutMargins(new QFormLayout(this))) {
    form_->setVerticalSpacing(3);
}

void PlacerPage::showRule() {
    const LayerPlacer& placer = *document().active().placer;
    names_ = namesBeneath(document().project(), document().active().id);
    showParts(placer);
    PlacerRule rule = placer.placer.rule;
    for (const auto& show : followers_) show(rule);
}

QSpinBox* PlacerPage::numberField(const char* name, const QString& toolTip,
                                  const Binding<int>& binding, int least, int most) {
    auto* box = control<QSpinBox>(name, toolTip, toolTip);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    follow(binding, [box](int value) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    });
    connect(box, &QSpinBox::valueChanged, this, [=, this](int value) { assign(binding, value); });
    return box;
}

NamesField* PlacerPage::nameField(const char* name, const QString& toolTip, const QString& none,
                                  const Binding<std::string>& binding, Offered offered) {
    auto* field = new NamesField(document(), name, toolTip, none, NamesField::Takes::One);
    follow(binding,
           [=, this](const std::string& value) { field->showNames(offered(names_), {value}); });
    connect(field, &NamesField::edited, this, [=, this] {
        assign(binding, field->names().empty() ? std::string() : field->names().front());
    });
    return field;
}

NamesField* PlacerPage::namesField(const char* name, const QString& toolTip, const QString& none,
                                   const Binding<Names>& binding, Offered offered) {
    auto* field = new NamesField(document(), name, toolTip, none, NamesField::Takes::Several);
    follow(binding, [=, this](const Names& value) { field->showNames(offered(names_), value); });
    connect(field, &NamesField::edited, this, [=, this] { assign(binding, field->names()); });
    return field;
}

QAbstractButton* PlacerPage::button(const char* name, const QString& text, const QString& toolTip,
                                    const std::function<void()>& clicked) {
    auto* made = control<QPushButton>(name, toolTip, text);
    connect(made, &QAbstractButton::clicked, this, clicked);
    return made;
}

void PlacerPage::submit(const std::function<void(LayerPlacer&)>& edit) {
    toolState_.edits().submit(
        {Text::tr("Change Design"),
         EditQueue::onPlacer([edit](Project&, LayerId, LayerPlacer& placer) { edit(placer); })});
}

Names PlacerPage::groundsAndLayers(const SiteNames& names) {
    Names all = names.grounds;
    all.insert(all.end(), names.layers.begin(), names.layers.end());
    return all;
}

Names PlacerPage::allNames(const SiteNames& names) {
    Names all = groundsAndLayers(names);
    all.insert(all.end(), names.pieces.begin(), names.pieces.end());
    return all;
}

}  // namespace tilewave
