// The rule table, with the choice of which side its ticks are about.
#pragma once

#include <QWidget>

#include "core/engine/rules/ids.h"

class QComboBox;
class QLineEdit;
class QTableView;

namespace tilewave {

class Document;
class RuleTableModel;

class RulePanel : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive this.
    explicit RulePanel(Document& document);

    /// The table scrolls by itself, so it asks its dock for no more than it needs.
    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void statePicked(tilewave::StateId state);

private:
    void setUpTable();
    void showSource();
    void filterRows();

    Document& document_;
    RuleTableModel* rules_;
    QComboBox* side_;
    QLineEdit* search_;
    QTableView* table_;
};

}  // namespace tilewave
