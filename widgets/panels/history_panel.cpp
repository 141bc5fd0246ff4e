#include "widgets/panels/history_panel.h"

#include "widgets/controls/form.h"

namespace tilewave {

HistoryPanel::HistoryPanel(Document& document, QWidget* parent)
    : QListWidget(parent), document_(document) {
    setObjectName("history");
    setAccessibleName(tr("History"));
    setUniformItemSizes(true);
    setFocusPolicy(Qt::TabFocus);  // or a click would take the tools' keys
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) document_.goTo(row);
    });
    connectAndCall(&document, &Document::changed, this, &HistoryPanel::listSteps);
}

void HistoryPanel::listSteps() {
    const QSignalBlocker quiet(this);
    const QStringList labels = QStringList(tr("Start")) + document_.history().labels();
    const auto position = int(document_.history().position());
    while (count() > labels.size()) delete item(count() - 1);
    for (int row = 0; row < labels.size(); ++row) {
        if (row == count()) addItem(QString());
        item(row)->setText(labels[row]);
        item(row)->setData(Qt::ForegroundRole,
                           row <= position ? QVariant() : palette().placeholderText());
    }
    setCurrentRow(position);
}

}  // namespace tilewave
