// Fields for the names that a placer asks for: terrains, tiles, layers and pieces.
#pragma once

#include <QComboBox>

#include "core/engine/design/site.h"
#include "widgets/session/document.h"

namespace tilewave {

class NamesField : public QComboBox {
    Q_OBJECT

public:
    enum class Takes : std::uint8_t { One, Several };

    /// `none` is shown while nothing is chosen. The document must outlive this.
    NamesField(const Document& document, const char* name, const QString& toolTip, QString none,
               Takes takes);

    /// A chosen name is listed even if it is no longer offered.
    void showNames(Names offered, Names chosen);
    const Names& names() const { return chosen_; }

signals:
    void edited();

private:
    void choose(int row);
    void showChosen();

    const Document& document_;
    QString none_;
    Takes takes_;
    Names offered_;  // from row 1 on
    Names chosen_;
};

}  // namespace tilewave
