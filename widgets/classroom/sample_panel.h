// The overlapping model: a sample to draw on, how it is learned, and its patterns with their
// counts.
#pragma once

#include <QWidget>

#include "widgets/classroom/stepper.h"

class QButtonGroup;
class QLabel;

namespace tilewave {

class PatternFields;
class PatternListModel;
class SamplePad;

class SamplePanel : public QWidget {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    explicit SamplePanel(Stepper& stepper);

private:
    QWidget* createDrawing();
    void offerColours();
    void showSample();

    Stepper& stepper_;
    SamplePad* pad_;
    QButtonGroup* inks_;
    QList<QRgb> colours_;
    QWidget* drawing_ = nullptr;
    PatternFields* fields_ = nullptr;
    QLabel* count_;
    PatternListModel* patterns_;
};

}  // namespace tilewave
