// The algorithm and the rules, as they stand beside the boards.
#pragma once

#include <QWidget>

#include "core/explain/lessons/ideas.h"
#include "widgets/classroom/stepper.h"

namespace tilewave {

/// The focused run's algorithm, with the lines of its last step lit. Its accessible description is
/// those lines.
class AlgorithmView : public QWidget {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    explicit AlgorithmView(const Stepper& stepper);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString heading_;  // the run's name, if there are two
    std::vector<AlgorithmLine> lines_;
};

class RulesView : public QWidget {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    explicit RulesView(const Stepper& stepper);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Stepper& stepper_;
    std::optional<RulesInBrief> rules_;
};

}  // namespace tilewave
