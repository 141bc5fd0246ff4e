// A table in which custom properties are added, changed and removed.
#pragma once

#include <functional>

#include <QWidget>

#include "core/formats/tiled/properties.h"

class QTableWidget;

namespace tilewave {

class PropertyTable : public QWidget {
    Q_OBJECT

public:
    explicit PropertyTable(QWidget* parent = nullptr);

    const Properties& properties() const { return properties_; }
    void setProperties(const Properties& properties);

signals:
    /// The user has changed `before` into properties().
    void edited(const tilewave::Properties& before);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add();
    void applyCell(int row, int column);
    void change(const std::function<void(Properties&)>& edit);
    void showRow(int row);

    Properties properties_;
    QTableWidget* table_;
};

/// Makes to `properties` the changes that turned `before` into `after`, so that one table can edit
/// several owners.
void applyChanges(const Properties& before, const Properties& after, Properties& properties);

}  // namespace tilewave
