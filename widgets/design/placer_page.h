// What the pages of the Design dock share: fields that show a member of the active layer's rule,
// and change it.
#pragma once

#include <QFormLayout>
#include <QSpinBox>

#include "core/document/layer_placer.h"
#include "core/document/site_reading.h"
#include "widgets/controls/form.h"
#include "widgets/design/names_field.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

class PlacerPage : public QWidget {
public:
    /// The tool state must outlive this.
    explicit PlacerPage(ToolState& toolState);

    /// The active layer must have the page's kind of rule.
    void showRule();

protected:
    /// Finds a value in a rule, or returns null if it is not there. It is called on a worker too.
    template <typename Value>
    using Finder = std::function<Value*(PlacerRule&)>;
    /// Gives the Finder for what a field stands for just now.
    template <typename Value>
    using Binding = std::function<Finder<Value>()>;
    using Offered = Names (*)(const SiteNames&);

    template <typename Rule, typename Value>
    static Binding<Value> bind(Value Rule::* member) {
        return [member] {
            return [member](PlacerRule& rule) {
                Rule* own = std::get_if<Rule>(&rule);
                return own != nullptr ? &(own->*member) : nullptr;
            };
        };
    }

    QSpinBox* numberField(const char* name, const QString& toolTip, const Binding<int>& binding,
                          int least, int most);
    NamesField* nameField(const char* name, const QString& toolTip, const QString& none,
                          const Binding<std::string>& binding, Offered offered);
    NamesField* namesField(const char* name, const QString& toolTip, const QString& none,
                           const Binding<Names>& binding, Offered offered);
    QAbstractButton* button(const char* name, const QString& text, const QString& toolTip,
                            const std::function<void()>& clicked);

    /// Calls `show` with the value whenever the rule is shown.
    template <typename Value>
    void follow(const Binding<Value>& binding,
                const std::type_identity_t<std::function<void(const Value&)>>& show) {
        followers_.emplace_back([=](PlacerRule& rule) {
            if (const Value* value = binding()(rule)) show(*value);
        });
    }

    template <typename Value>
    void assign(const Binding<Value>& binding, const Value& value) {
        submit([find = binding(), value](LayerPlacer& placer) {
            if (Value* own = find(placer.placer.rule)) *own = value;
        });
    }

    /// The edit runs on a worker.
    void submit(const std::function<void(LayerPlacer&)>& edit);

    /// Shows what is not in a field.
    virtual void showParts(const LayerPlacer& placer) = 0;

    static Names grounds(const SiteNames& names) { return names.grounds; }
    static Names groundsAndLayers(const SiteNames& names);
    static Names allNames(const SiteNames& names);

    const Document& document() const { return toolState_.document(); }

    ToolState& toolState_;
    QFormLayout* form_;

private:
    SiteNames names_;
    std::vector<std::function<void(PlacerRule&)>> followers_;
};

}  // namespace tilewave
