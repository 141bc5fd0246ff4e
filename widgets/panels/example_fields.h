// Rows of the source panel: what to learn from Tiled files, and which of an example's edges to
// keep.
#pragma once

#include <QObject>

#include "core/sources/source.h"

class QAbstractButton;
class QAction;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace tilewave {

class TiledFields : public QObject {
    Q_OBJECT

public:
    TiledFields(QFormLayout& form, QAction* addExample);

    void show(const Source& source);
    void applyTo(TiledChoice& choice) const;

signals:
    void edited();

private:
    QFormLayout& form_;
    QComboBox* rules_;
    QLabel* examples_;
    QAbstractButton* dropExample_;
    QWidget* exampleRow_;
    QCheckBox* emptyIsTile_;
    QStringList moreExamples_;
};

class EdgeFields : public QObject {
    Q_OBJECT

public:
    explicit EdgeFields(QFormLayout& form);

    /// The arrays are indexed by Direction.
    void show(const std::optional<std::array<bool, 4>>& edges);
    std::array<bool, 4> edges() const;

signals:
    void edited();

private:
    QFormLayout& form_;
    std::array<QCheckBox*, 4> sides_{};
    QWidget* row_;
};

}  // namespace tilewave
