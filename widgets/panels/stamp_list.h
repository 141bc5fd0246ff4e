// The stamps that the user has saved. Each is a file in the program's own folder, so every map has
// them.
#pragma once

#include <QListWidget>

#include "widgets/session/tool_state.h"

namespace tilewave {

class StampList : public QListWidget {
    Q_OBJECT

public:
    /// The tool state must outlive this.
    explicit StampList(ToolState& toolState, QWidget* parent = nullptr);

    /// Saves the brush's stamp.
    void saveStamp();

signals:
    void picked();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void list(const QString& path);
    void take(const QListWidgetItem* card);
    void remove(const QListWidgetItem* card);

    ToolState& toolState_;
    BackgroundTask reading_{this};
};

}  // namespace tilewave
