// The controls that both the editor and the classroom have.
#pragma once

#include <QWidget>

#include "core/document/setting_options.h"
#include "core/engine/rules/overlapping.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace tilewave {

/// A combo box for a setting that is a choice. Its items are in the order of `option.values.names`.
QComboBox* choiceBox(const SettingOption& option);

/// Keeps the box's first item, which means all sides, and lists each of the model's sides after it,
/// with the Direction as item data. `flat` is their order for 2D rules.
void listSides(QComboBox& box, const Model& model, const QList<Direction>& flat, bool areEdges);

QLineEdit* seedField();

/// A random seed other than `former`, short enough to read out to a class.
std::uint64_t randomSeed(std::uint64_t former);

/// Two form rows that say how patterns are learned from a sample: their size and their symmetry.
class PatternFields : public QObject {
    Q_OBJECT

public:
    explicit PatternFields(QFormLayout& form);

    PatternOptions options() const;
    void show(const std::optional<PatternOptions>& options, bool areTiles = false);

signals:
    void edited();

private:
    QFormLayout& form_;
    QSpinBox* size_;
    QCheckBox* wrapInput_;
    QWidget* sizeRow_;
    QComboBox* symmetry_;
};

/// Lists the grids in a box, each with its name as its data, and selects `current`. It emits no
/// signal.
void listGrids(QComboBox& box, const std::vector<Topology>& grids, const Topology& current);

}  // namespace tilewave
