// The document's settings, each of which takes effect at once, and the speed of playing.
#pragma once

#include <QWidget>

class QAction;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSlider;
class QSpinBox;

namespace tilewave {

class Document;

class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive this. The dice button triggers `newSeed`.
    SettingsPanel(Document& document, QAction* newSeed, QWidget* parent = nullptr);

signals:
    void speedChanged(int choicesASecond);

private:
    void setUpControls();
    void layOut(QAction* newSeed);
    void showSettings();
    void apply();
    void applySpeed();

    Document& document_;
    bool showing_ = false;
    QLineEdit* seed_;
    QSpinBox* width_;
    QSpinBox* height_;
    QCheckBox* wrapX_;
    QCheckBox* wrapY_;
    QComboBox* order_;
    QSlider* coherence_;
    QLabel* coherenceText_;
    QSlider* speed_;
    QLabel* speedText_;
};

}  // namespace tilewave
