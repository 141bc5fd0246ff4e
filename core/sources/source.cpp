#include "core/sources/source.h"

#include <QFileInfo>

#include "core/formats/tiled/palette.h"

namespace tilewave {

const WangSet* Source::wangSet() const {
    return palette && palette->wangSet && !model.wangIds.empty() ? &*palette->wangSet : nullptr;
}

QDateTime newestOf(const QStringList& files) {
    QDateTime newest;
    for (const QString& path : files) newest = std::max(newest, QFileInfo(path).lastModified());
    return newest;
}

}  // namespace tilewave
