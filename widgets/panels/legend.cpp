#include "widgets/panels/legend.h"

#include <QPainter>

#include "core/text/wording.h"
#include "widgets/controls/tile_picture.h"
#include "widgets/session/document.h"

namespace tilewave {
namespace {

constexpr int legendPictureSize = 20;
constexpr int gap = 6;
constexpr int linkWidth = 30;
constexpr qsizetype mostEntries = 40;  // more than any screen has room for

}  // namespace

Legend::Legend(const Document& document) : document_(document) {
    setAccessibleName(tr("Legend"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&document, &Document::sourceChanged, this, &Legend::showSource);
    connect(&document, &Document::rulesChanged, this, &Legend::showSource);
    showSource();
}

QSize Legend::sizeHint() const {
    return {0, std::max(legendPictureSize, fontMetrics().height()) + 2 * gap};
}

void Legend::showSource() {
    const Model& model = document_.model();
    entries_.clear();
    unlisted_ = 0;
    for (std::size_t i = 0; i < model.tiles.size(); ++i) {
        if (model.tiles[i].variant != 0) continue;
        if (entries_.size() == mostEntries) {
            ++unlisted_;
            continue;
        }
        const bool linked = model.terrain && i + 1 < model.tiles.size() &&
                            model.rules.allows(stateAt(i), Direction::East, stateAt(i + 1));
        entries_ << Entry{
            tilePicture(document_.source(), tileAt(i), legendPictureSize, devicePixelRatioF()),
            document_.source().palette ? QString() : nameOf(model, tileAt(i)),
            linked ? QString(QChar(0x2194)) : QString()};
    }
    setToolTip(model.terrain ? tr("The ladder: terrains that are joined by an arrow may touch.")
                             : tr("The source's tiles"));
    update();
}

int Legend::widthOf(const Entry& entry) const {
    return legendPictureSize + gap + fontMetrics().horizontalAdvance(entry.name) +
           (document_.model().terrain ? linkWidth
            : entry.name.isEmpty()    ? 0
                                      : 3 * gap);
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    const auto more = [&](qsizetype shown) {
        const qsizetype rest = entries_.size() - shown + unlisted_;
        return rest == 0 ? QString() : tr("and %1 more").arg(rest);
    };
    int total = 0;
    qsizetype shown = 0;
    for (; shown < entries_.size(); ++shown) {
        const int wider = total + widthOf(entries_[shown]);
        if (wider + fontMetrics().horizontalAdvance(more(shown + 1)) > width() - 2 * gap) break;
        total = wider;
    }

    QPainter painter(this);
    const auto write = [&](int left, int room, Qt::Alignment alignment, const QString& text) {
        painter.drawText(QRect(left, 0, room, height()), int(alignment | Qt::AlignVCenter), text);
    };
    int x = (width() - total - fontMetrics().horizontalAdvance(more(shown))) / 2 + gap;
    for (const Entry& entry : entries_.first(shown)) {
        painter.drawPixmap(x, (height() - legendPictureSize) / 2, entry.picture);
        write(x + legendPictureSize + gap, width(), Qt::AlignLeft, entry.name);
        x += widthOf(entry);
        write(x - linkWidth, linkWidth, Qt::AlignHCenter, entry.link);
    }
    write(x, width(), Qt::AlignLeft, more(shown));
}

}  // namespace tilewave
