#include "widgets/dialogs/command_dialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include "widgets/controls/action.h"
#include "widgets/controls/form.h"

namespace tilewave {
namespace {

QList<MenuCommand> commandsThat(const QMenuBar& menus, bool (*isWanted)(const MenuCommand&)) {
    QList<MenuCommand> commands = commandsIn(menus);
    commands.removeIf(std::not_fn(isWanted));
    return commands;
}

}  // namespace

CommandDialog::CommandDialog(QList<MenuCommand> commands, QWidget* parent)
    : QDialog(parent),
      commands_(std::move(commands)),
      list_(control<QTreeWidget>("commands", {}, tr("Commands"))) {
    QLineEdit* search = searchField("findCommand", tr("Find a command"));
    list_->setHeaderLabels({tr("Command"), tr("Keys")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->resizeSection(1, 22 * fontMetrics().averageCharWidth());
    for (const MenuCommand& command : commands_)
        (new QTreeWidgetItem(list_, {command.title}))->setToolTip(0, command.action->whatsThis());
    showKeys();
    filter({});
    boxLayout<QVBoxLayout>(this, {search, list_}, {list_});
    connect(search, &QLineEdit::textChanged, this, &CommandDialog::filter);
    resize(QSize(34, 27) * fontMetrics().height());
}

QAction* CommandDialog::chosen() const {
    return list_->currentItem() != nullptr ? commands_[list_->currentIndex().row()].action
                                           : nullptr;
}

void CommandDialog::showKeys() {
    for (int row = 0; row < commands_.size(); ++row)
        list_->topLevelItem(row)->setText(
            1, QKeySequence::listToString(commands_[row].action->shortcuts(),
                                          QKeySequence::NativeText));
}

/// A command is also found by its hint, but one whose title has the words is chosen first.
void CommandDialog::filter(const QString& words) {
    QTreeWidgetItem* best = nullptr;
    int bestRank = 0;
    for (int row = 0; row < commands_.size(); ++row) {
        QTreeWidgetItem* item = list_->topLevelItem(row);
        const QAction& action = *commands_[row].action;
        const int rank =
            int(matchesSearch(item->text(0) + u' ' + item->text(1) + u' ' + action.whatsThis(),
                              words)) +
            int(matchesSearch(item->text(0), words)) +
            int(action.iconText().startsWith(words.trimmed(), Qt::CaseInsensitive));
        item->setHidden(rank == 0);
        if (rank > bestRank) std::tie(best, bestRank) = std::pair(item, rank);
    }
    list_->setCurrentItem(best);
}

void CommandDialog::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) && !list_->hasFocus() &&
        list_->currentItem() != nullptr) {
        QTreeWidgetItem* next = event->key() == Qt::Key_Up ? list_->itemAbove(list_->currentItem())
                                                           : list_->itemBelow(list_->currentItem());
        return next != nullptr ? list_->setCurrentItem(next) : void();
    }
    QDialog::keyPressEvent(event);
}

CommandSearch::CommandSearch(const QMenuBar& menus, QWidget* parent)
    : CommandDialog(commandsThat(menus,
                                 [](const MenuCommand& command) {
                                     return command.action->isEnabled() &&
                                            command.action->isVisible();
                                 }),
                    parent) {
    setWindowTitle(tr("Find a Command"));
    list_->setHeaderHidden(true);
    connect(list_, &QTreeWidget::clicked, this, &CommandSearch::run);
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter
        ? run()
        : CommandDialog::keyPressEvent(event);
}

void CommandSearch::run() {
    if (chosen() == nullptr) return;
    QMetaObject::invokeMethod(chosen(), &QAction::trigger, Qt::QueuedConnection);
    accept();
}

ShortcutDialog::ShortcutDialog(const QMenuBar& menus, QWidget* parent)
    : CommandDialog(
          commandsThat(menus, [](const MenuCommand& command) { return command.takesKeys(); }),
          parent),
      news_(wrappedLabel(tr("Choose a command, click the field, and press its new keys."))) {
    setWindowTitle(tr("Shortcuts"));
    auto* keys = control<QKeySequenceEdit>("newKeys", {}, tr("New keys"));
    keys->findChild<QLineEdit*>()->setAccessibleName(keys->accessibleName());
    auto* none = control<QPushButton>("noKeys", tr("Leave the command with no keys"), tr("None"));
    auto* usual =
        control<QPushButton>("usualKeys", tr("Give the command its usual keys"), tr("Reset"));
    auto* all = control<QPushButton>("allUsualKeys", tr("Give every command its usual keys"),
                                     tr("Reset All"));
    for (QPushButton* button : {none, usual, all}) button->setAutoDefault(false);
    layout()->addWidget(rowOf({keys, none, usual, all}));
    layout()->addWidget(news_);
    layout()->addWidget(dialogButtons(this, QDialogButtonBox::Close));

    // The field waits for more keys of a sequence, but one is all that a command gets.
    connect(
        keys->findChild<QLineEdit*>(), &QLineEdit::textChanged, this,
        [this, keys] {
            if (keys->keySequence().isEmpty()) return;
            give({QKeySequence(keys->keySequence()[0])});
            keys->clear();
            list_->setFocus();
        },
        Qt::QueuedConnection);
    connect(none, &QPushButton::clicked, this, [this] { give({}); });
    connect(usual, &QPushButton::clicked, this,
            [this] { give(chosen() != nullptr ? usualKeysOf(*chosen()) : QList<QKeySequence>()); });
    connect(all, &QPushButton::clicked, this, [this] {
        for (const MenuCommand& command : commands_)
            storeKeys(*command.action, usualKeysOf(*command.action));
        showKeys();
    });
}

void ShortcutDialog::give(const QList<QKeySequence>& keys) {
    if (chosen() == nullptr) return;
    QStringList losers;
    for (const MenuCommand& other : commands_) {
        // Commands that usually share a key are never shown together.
        QList<QKeySequence> left = other.action->shortcuts();
        const auto isTaken = [&](const QKeySequence& key) {
            return keys.contains(key) && !(usualKeysOf(*chosen()).contains(key) &&
                                           usualKeysOf(*other.action).contains(key));
        };
        if (other.action == chosen() || left.removeIf(isTaken) == 0) continue;
        storeKeys(*other.action, left);
        losers << other.title;
    }
    storeKeys(*chosen(), keys);
    news_->setText(losers.isEmpty() ? QString()
                                    : tr("Those keys were taken from %1.").arg(losers.join(u", ")));
    showKeys();
}

}  // namespace tilewave
