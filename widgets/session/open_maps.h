// The maps that are open in tabs. The document holds the one that is shown, and the rest wait here.
#pragma once

#include <QObject>

#include "widgets/session/document.h"

namespace tilewave {

class OpenMaps : public QObject {
    Q_OBJECT

public:
    /// The document must outlive this.
    explicit OpenMaps(Document& document, QObject* parent = nullptr);

    int count() const { return int(tabs_.size()); }
    int current() const { return current_; }
    const DocumentState& at(int tab) const;

    /// A number that stays with a tab, and that no other has had.
    int idOf(int tab) const { return tabs_[tab].id; }

    /// The tab of the map that is saved in that file, or -1.
    int find(const QString& path, const QString& level = {}) const;

    /// Shows the project in a new tab. It takes the place of a map that has no file and no changes.
    void add(Project project, const QString& path, bool isSaved);
    void show(int tab);

    /// Drops the map that is shown, saved or not. If it was the last, the island takes its place.
    void closeCurrent();

signals:
    void aboutToSwitch();
    /// A tab has come or gone, or another is shown.
    void changed();

private:
    struct Tab {
        int id;
        std::optional<DocumentState> waiting{};
    };

    Document& document_;
    std::vector<Tab> tabs_ = {{0}};
    int current_ = 0;
    int lastId_ = 0;
};

}  // namespace tilewave
