// The share of the map that each tile should have, beside the share that it got.
#pragma once

#include <QWidget>

#include "core/engine/guides/shares.h"
#include "widgets/session/background_task.h"
#include "widgets/session/document.h"

class QAbstractButton;
class QFormLayout;
class QLabel;
class QScrollArea;
class QSlider;
class QSpinBox;

namespace tilewave {

class MixPanel : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive this.
    explicit MixPanel(Document& document);

protected:
    void showEvent(QShowEvent* /*event*/) override { measure(); }

private:
    struct Row {
        std::size_t name;  // an index into the MixTable
        std::string tile;
        QSlider* slider;
        QLabel* wanted;
        QLabel* reached;
    };

    void listTiles();
    void showSettings();
    void measure();
    void showReached(const Shares& reached);
    void setShare(const Row& row);

    Document& document_;
    QFormLayout* form_;
    QScrollArea* list_;
    bool isByColour_ = false;
    QSpinBox* featureSize_;
    QLabel* summary_;
    QAbstractButton* reset_;
    std::vector<Row> rows_;
    Document::Gesture drag_ = Document::Gesture::None;
    BackgroundTask measuring_{this};
};

}  // namespace tilewave
