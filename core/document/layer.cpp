#include "core/document/layer.h"

#include <atomic>

#include <QFileInfo>

#include "core/text/text.h"

namespace tilewave {

LayerId newLayerId() {
    static std::atomic<std::uint64_t> last = 0;
    return LayerId(++last);
}

QString Layer::title() const {
    if (!style.name.isEmpty()) return style.name;
    if (isGenerated()) return QFileInfo(generator->source->request.location).completeBaseName();
    return land ? Text::tr("Land") : Text::tr("Unnamed");
}

QString Layer::missingArt() const {
    if (land) return land->tiles->missingArt;
    return isGenerated() ? generator->source->missingArt : QString();
}

Layer generatedLayer(Generator generator) {
    Layer layer;
    layer.generator = std::make_shared<const Generator>(std::move(generator));
    return layer;
}

Layer landLayer(Region cells, Autotiles tiles) {
    Layer layer;
    layer.land = {std::move(cells), std::make_shared<const Autotiles>(std::move(tiles))};
    return layer;
}

}  // namespace tilewave
