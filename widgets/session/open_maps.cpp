#include "widgets/session/open_maps.h"

#include <QFileInfo>

#include "core/project/built_in_projects.h"

namespace tilewave {

OpenMaps::OpenMaps(Document& document, QObject* parent) : QObject(parent), document_(document) {}

const DocumentState& OpenMaps::at(int tab) const {
    return tabs_[tab].waiting ? *tabs_[tab].waiting : document_.state();
}

int OpenMaps::find(const QString& path, const QString& level) const {
    for (int tab = 0; tab < count() && !path.isEmpty(); ++tab)
        if (!at(tab).path.isEmpty() && QFileInfo(at(tab).path) == QFileInfo(path) &&
            (level.isEmpty() || at(tab).level() == level))
            return tab;
    return -1;
}

void OpenMaps::add(Project project, const QString& path, bool isSaved) {
    emit aboutToSwitch();
    if (document_.isModified() || !document_.path().isEmpty()) {
        tabs_[current_].waiting = document_.state();
        current_ = count();
        tabs_.emplace_back();
    }
    tabs_[current_].id = ++lastId_;
    document_.start(std::move(project), path, isSaved);
    emit changed();
}

void OpenMaps::show(int tab) {
    if (tab == current_ || tab < 0 || tab >= count()) return;
    emit aboutToSwitch();
    tabs_[std::exchange(current_, tab)].waiting = document_.state();
    document_.resume(*std::exchange(tabs_[tab].waiting, std::nullopt));
    emit changed();
}

void OpenMaps::closeCurrent() {
    if (count() == 1) {
        tabs_.front().id = ++lastId_;
        document_.start(firstProject());
    } else {
        tabs_.erase(tabs_.begin() + current_);
        current_ = std::min(current_, count() - 1);
        document_.resume(*std::exchange(tabs_[current_].waiting, std::nullopt));
    }
    emit changed();
}

}  // namespace tilewave
