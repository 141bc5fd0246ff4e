#include "widgets/controls/action.h"

#include <QActionGroup>
#include <QRegularExpression>
#include <QSettings>
#include <QToolBar>

#include "widgets/session/document.h"

namespace tilewave {
namespace {

constexpr auto usualKeysProperty = "usualKeys";

QString settingKey(const char* name) {
    return QStringLiteral("choices/") + name;
}

}  // namespace

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(R"(\(&.\)|&)");
    return text.remove(mnemonic);
}

void setTitleOf(QAction& action, const QString& text) {
    action.setText(text);
    action.setIconText(withoutMnemonic(text));
}

void setKeysOf(QAction& action, const QList<QKeySequence>& keys) {
    action.setShortcuts(keys);
    const QString first = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(first.isEmpty() ? action.whatsThis()
                                      : QStringLiteral("%1 (%2)").arg(action.whatsThis(), first));
}

QList<QKeySequence> usualKeysOf(const QAction& action) {
    QList<QKeySequence> keys =
        QKeySequence::listFromString(action.property(usualKeysProperty).toString());
    keys.removeAll(QKeySequence());
    return keys;
}

QAction* addActionTo(QMenu& menu, const ActionSpec& spec) {
    menu.setToolTipsVisible(true);
    QAction* action = menu.addAction(QString());
    setTitleOf(*action, spec.text);
    action->setObjectName(spec.name);
    QList<QKeySequence> keys = {spec.shortcut, spec.secondShortcut};
    keys.removeAll(QKeySequence());
    action->setWhatsThis(spec.hint);
    action->setProperty(usualKeysProperty, QKeySequence::listToString(keys));
    setKeysOf(*action, keys);
    if (spec.glyph) action->setIcon(iconOf(*spec.glyph));
    return action;
}

QAction* addToggleTo(QMenu& menu, const ActionSpec& spec, bool initially,
                     const std::function<void(bool)>& apply) {
    QAction* action = addActionTo(menu, spec);
    const QString key = settingKey(spec.name);
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);  // it would hide the tick
    action->setChecked(QSettings().value(key, initially).toBool());
    apply(action->isChecked());
    QObject::connect(action, &QAction::toggled, &menu, [key, apply](bool checked) {
        QSettings().setValue(key, checked);
        apply(checked);
    });
    return action;
}

QList<QAction*> addChoiceTo(QMenu& menu, const ChoiceSpec& spec,
                            const std::function<void(int)>& apply) {
    const QStringList& texts = spec.texts;
    QMenu* choices = menu.addMenu(spec.title);
    choices->setObjectName(spec.name);
    auto* group = new QActionGroup(choices);
    const QString key = settingKey(spec.name);
    const int chosen =
        std::clamp(rememberedChoice(spec.name, spec.initially), 0, int(texts.size()) - 1);
    for (int i = 0; i < texts.size(); ++i) {
        QAction* action = group->addAction(choices->addAction(QString()));
        setTitleOf(*action, texts[i]);
        action->setCheckable(true);
        action->setChecked(i == chosen);
        QObject::connect(action, &QAction::triggered, choices, [key, apply, i] {
            QSettings().setValue(key, i);
            apply(i);
        });
    }
    apply(chosen);
    return group->actions();
}

int rememberedChoice(const char* name, int initially) {
    return QSettings().value(settingKey(name), initially).toInt();
}

void addIconsTo(QToolBar& tools, const QList<QAction*>& actions) {
    tools.addActions(actions);
    for (QAction* action : actions) action->setPriority(QAction::LowPriority);
}

void showOnlyWhile(bool (Document::*isWanted)() const, QMenu& menu, const Document& document) {
    const auto show = [isWanted, &menu, &document] {
        menu.menuAction()->setVisible((document.*isWanted)());
        for (QAction* action : menu.actions()) action->setVisible((document.*isWanted)());
    };
    QObject::connect(&document, &Document::activeChanged, &menu, show);
    show();
}

}  // namespace tilewave
