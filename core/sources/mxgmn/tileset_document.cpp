#include "core/sources/mxgmn/tileset_document.h"

#include "core/files/input_file.h"
#include "core/text/text.h"

namespace tilewave {

QString TilesetElement::required(const QString& name) const {
    if (optional(name).isEmpty())
        throw InputError(place, Text::tr("This <%1> has no \"%2\".").arg(tag, name),
                         Text::tr("Add that attribute."));
    return optional(name);
}

TilesetDocument readTilesetDocument(const QString& path) {
    constexpr qint64 maxXmlBytes = qint64(64) << 20U;
    const std::unique_ptr<QFile> file = openInput(path, maxXmlBytes);
    QXmlStreamReader xml(file.get());
    TilesetDocument document;
    for (QStringList open; !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::EndElement) open.removeLast();
        if (!xml.isStartElement()) continue;
        const TilesetElement element{
            xml.name().toString(), xml.attributes(), {path, xml.lineNumber()}};
        open << element.tag;
        if (open.front() != u"set")
            throw InputError(
                element.place,
                Text::tr("This is not a tileset: it begins with <%1>.").arg(element.tag),
                Text::tr("Open a file whose root element is <set>."));
        const QString trail = open.mid(1, 4).join(u'/');  // no known element lies deeper
        if (trail.isEmpty()) document.unique = element.optional("unique").toLower() == u"true";
        if (trail == u"tiles/tile") document.tiles.push_back(element);
        if (trail == u"neighbors/neighbor") document.neighbours.push_back(element);
        if (trail == u"subsets/subset") document.subsets.push_back({element});
        if (trail == u"subsets/subset/tile") document.subsets.back().tiles.push_back(element);
    }
    if (xml.hasError())
        throw InputError({path, xml.lineNumber()},
                         Text::tr("The XML is malformed at column %1: %2")
                             .arg(QString::number(xml.columnNumber() + 1), xml.errorString()),
                         Text::tr("Correct it in a text editor, and save it as UTF-8."));
    if (document.tiles.empty())
        throw InputError({path}, Text::tr("The tileset has no tiles."),
                         Text::tr("List them as <tile name=\"...\"/> inside <tiles>."));
    return document;
}

}  // namespace tilewave
