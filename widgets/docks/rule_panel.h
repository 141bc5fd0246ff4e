// The rule table, with the choice of which side its ticks are about.
#pragma once

#include <QWidget>

class QComboBox;
class QTableView;

namespace tilewave {

class Document;
class RuleTableModel;

class RulePanel : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive this.
    explicit RulePanel(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {376, 280}; }

private:
    void setUpTable();
    void showSource();

    Document& document_;
    RuleTableModel* rules_;
    QComboBox* side_;
    QTableView* table_;
};

}  // namespace tilewave
