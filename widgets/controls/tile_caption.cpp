#include "widgets/controls/tile_caption.h"

#include <functional>

#include <QBuffer>
#include <QRegularExpression>

#include "core/engine/rules/wang_terrains.h"
#include "core/formats/tiled/palette.h"
#include "core/formats/tiled/tile_notes.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

/// Passes the text between quoted names of stacks through `plain`, and their tiles through `shown`.
QString withStacksAs(const QString& text, const Source& source,
                     const std::function<QString(const QString&)>& plain,
                     const std::function<QString(TileId)>& shown) {
    static const QRegularExpression quoted("\"([^\"]+)\"");
    if (!source.palette) return plain(text);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(text)) {
        const std::optional<Pin> pin = pinNamed(match.captured(1), source.model);
        if (!pin || colourNamed(source.model, match.captured(1).toStdString())) continue;
        result += plain(text.sliced(copied, match.capturedStart() - copied)) + shown(pin->tile);
        copied = match.capturedEnd();
    }
    return result + plain(text.sliced(copied));
}

}  // namespace

QString captionOf(const Source& source, TileId tile) {
    if (!source.palette) return nameOf(source.model, tile);
    // Many tiles may have one class, so the number stays.
    const auto [entry, id] =
        source.palette->scene.tilesets.find(source.palette->stacks[index(tile)].back());
    const Element* note = entry != nullptr ? entry->set->noteOn(id) : nullptr;
    const QString kind = note != nullptr ? note->value(u"class") + note->value(u"type") : QString();
    return kind.isEmpty() ? Text::tr("tile %1").arg(index(tile) + 1)
                          : kind + u' ' + QString::number(index(tile) + 1);
}

QString captionOf(const Source& source, StateId state) {
    return source.model.window == 1 ? captionOf(source, source.model.tileOf(state))
                                    : nameOf(source.model, state);
}

QString captionOf(const Source& source, const std::string& name) {
    const QString text = QString::fromStdString(name);
    const std::optional<Pin> pin = pinNamed(text, source.model);
    return source.palette && pin && !colourNamed(source.model, name) ? captionOf(source, pin->tile)
                                                                     : text;
}

QString searchWordsOf(const Source& source, TileId tile) {
    QStringList words(captionOf(source, tile));
    for (const Gid gid : source.palette ? source.palette->stacks[index(tile)] : Stack())
        if (const auto [entry, id] = source.palette->scene.tilesets.find(gid); entry != nullptr)
            words << entry->set->name() << wordsOf(*entry, id);
    return words.join(u' ');
}

QString withCaptions(const QString& text, const Source& source) {
    return withStacksAs(
        text, source, [](const QString& part) { return part; },
        [&](TileId tile) { return captionOf(source, tile); });
}

QString withPictures(const QString& text, const Source& source, int pixels) {
    const auto pictured = [&](TileId tile) {
        QBuffer png;
        source.art->portrait(tile, pixels).save(&png, "PNG");
        return QStringLiteral(R"(<img align="middle" src="data:image/png;base64,%1">)")
            .arg(png.data().toBase64());
    };
    return withStacksAs(
        text, source, [](const QString& part) { return part.toHtmlEscaped(); }, pictured);
}

}  // namespace tilewave
