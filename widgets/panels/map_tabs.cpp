#include "widgets/panels/map_tabs.h"

#include <QAbstractButton>
#include <QDir>
#include <QScopedValueRollback>

#include "widgets/controls/form.h"
#include "widgets/files/project_files.h"

namespace tilewave {

MapTabs::MapTabs(ProjectFiles& files, QWidget* parent) : QTabBar(parent), files_(files) {
    setObjectName("maps");
    setAccessibleName(tr("Open maps"));
    setAutoHide(true);
    setDocumentMode(true);
    setExpanding(false);
    setTabsClosable(true);

    connect(this, &QTabBar::currentChanged, this, [this](int tab) {
        if (!isListing_) files_.showMap(tab);
    });
    connect(this, &QTabBar::tabCloseRequested, this, [this](int tab) { files_.closeMap(tab); });
    connect(&files.maps(), &OpenMaps::changed, this, &MapTabs::listMaps);
    connectAndCall(&files.document(), &Document::fileChanged, this, &MapTabs::listMaps);
}

void MapTabs::listMaps() {
    const QScopedValueRollback guard(isListing_, true);
    const OpenMaps& maps = files_.maps();
    while (count() > maps.count()) removeTab(count() - 1);
    for (int tab = 0; tab < maps.count(); ++tab) {
        const DocumentState& map = maps.at(tab);
        const QString title =
            fontMetrics()
                .elidedText(map.title(), Qt::ElideRight, 28 * fontMetrics().averageCharWidth())
                .replace(u'&', "&&") +
            (map.isModified() ? "*" : "");
        if (tab == count()) addTab(title);
        if (tabText(tab) != title) setTabText(tab, title);
        setTabToolTip(
            tab, map.path.isEmpty() ? QString() : plainTip(QDir::toNativeSeparators(map.path)));
    }
    setCurrentIndex(maps.current());
}

}  // namespace tilewave
