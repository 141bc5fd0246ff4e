// The document's settings, each of which takes effect at once, and the speed of playing.
#pragma once

#include <QWidget>

#include "widgets/controls/shared_actions.h"
#include "widgets/session/document.h"
#include "widgets/session/edit_queue.h"

class QCheckBox;

class QLabel;
class QLineEdit;
class QSlider;
class QSpinBox;

namespace tilewave {

class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive this.
    SettingsPanel(EditQueue& edits, const MapActions& controls);

signals:
    void speedChanged(int choicesASecond);

private:
    void setUpControls();
    void layOut(EditQueue& edits, const MapActions& controls);
    void showSettings();
    void apply();
    void applySpeed();

    EditQueue& edits_;
    Document& document_;
    bool showing_ = false;

    QLineEdit* seed_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* depth_;
    QCheckBox* wrapX_;
    QCheckBox* wrapY_;

    QSlider* speed_;
    QLabel* speedText_;
};

}  // namespace tilewave
