// Names the source, and shows the options for reading it that apply to its kind.
#pragma once

#include <QWidget>

#include "core/sources/source.h"

class QComboBox;
class QFormLayout;
class QLabel;

namespace tilewave {

class Document;
class EdgeFields;
class PatternFields;
class TiledFields;

class SourcePanel : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive this.
    SourcePanel(const Document& document, QAction* edit, QAction* addExample);

    /// Shows the document's source, dropping any choice that could not be honoured.
    void showSource();

signals:
    void requested(const tilewave::SourceRequest& request);

private:
    void request();

    const Document& document_;
    QFormLayout* form_;
    QLabel* summary_;
    QComboBox* subset_;
    TiledFields* tiled_ = nullptr;
    PatternFields* patterns_ = nullptr;
    EdgeFields* edges_ = nullptr;
};

}  // namespace tilewave
