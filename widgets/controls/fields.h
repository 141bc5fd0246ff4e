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

/// For a setting that is a choice. Its items are in the order of the names.
QComboBox* choiceBox(const SettingOption& option);

/// Gives a box whose first item is for all sides an item for each side that the rules have, with
/// its Direction as data. `flat` is the order for flat rules.
void listSides(QComboBox& box, const Model& model, const QList<Direction>& flat);

QLineEdit* seedField();

/// Never `former`, and short enough to read out to a class.
std::uint64_t randomSeed(std::uint64_t former);

/// Two rows of a form, on how a sample is learned.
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

}  // namespace tilewave
