// Asks how an autotile sheet is laid out, by showing one piece of land under every layout.
#pragma once

#include <QDialog>

#include "core/render/autotile/autotiles.h"
#include "widgets/session/background_task.h"

class QCheckBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace tilewave {

class SheetDialog : public QDialog {
    Q_OBJECT

public:
    SheetDialog(QImage sheet, const SheetRequest& guess, QWidget* parent = nullptr);

    /// The tiles under the chosen layout. Not null once the dialog is accepted.
    std::shared_ptr<const Autotiles> tiles() const;

private:
    struct Reading {
        std::shared_ptr<const Autotiles> tiles;
        QImage preview;
        QString problem;
    };

    static Reading read(const QImage& sheet, SheetRequest request, qreal ratio);
    void layOut();
    void readAll();
    void showReadings(const std::vector<Reading>& readings);
    void showChoice();

    QImage sheet_;
    QString path_;
    std::vector<Reading> readings_;  // one for each layout
    QListWidget* layouts_;
    QSpinBox* tileSize_;
    std::array<QSpinBox*, 2> origin_;
    QCheckBox* hasWater_;
    std::array<QSpinBox*, 2> water_;
    QLabel* picture_;
    QLabel* verdict_;
    QPushButton* use_ = nullptr;
    BackgroundTask reading_{this};
};

}  // namespace tilewave
