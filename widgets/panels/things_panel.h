// The houses, trees and other things that were found in the example, and how often each is wanted.
#pragma once

#include <QWidget>

#include "core/engine/map/settings.h"
#include "core/explain/thing_list.h"

class QComboBox;
class QLabel;
class QListWidget;

namespace tilewave {

class Document;

class ThingsPanel : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive this.
    explicit ThingsPanel(Document& document);

protected:
    void showEvent(QShowEvent* /*event*/) override { showSettings(); }

private:
    void listExample();
    void showSettings();
    void apply(int row);

    Document& document_;
    QLabel* summary_;
    QListWidget* list_;
    QComboBox* frequency_;  // "As in the example", and then the values of Frequency
    std::shared_ptr<const Example> listed_;
    std::vector<ListedThing> things_;  // those of listed_
};

}  // namespace tilewave
