// The document's settings, each of which takes effect at once, and the speed of playing.
#pragma once

#include "widgets/menus/map_menu.h"
#include "widgets/session/document.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSlider;
class QSpinBox;

namespace tilewave {

class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive this.
    SettingsPanel(Document& document, const MapMenu::Controls& controls, QWidget* parent = nullptr);

signals:
    void speedChanged(int choicesASecond);

private:
    void setUpControls();
    void layOut(const MapMenu::Controls& controls);
    void showSettings();
    void apply();
    void applySpeed();

    Document& document_;
    bool showing_ = false;
    Document::Gesture drag_{};  // of the coherence slider
    QLineEdit* seed_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* depth_;
    QCheckBox* wrapX_;
    QCheckBox* wrapY_;
    QComboBox* order_;
    QSlider* coherence_;
    QLabel* coherenceText_;
    QSlider* speed_;
    QLabel* speedText_;
};

}  // namespace tilewave
