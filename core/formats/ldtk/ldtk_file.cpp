#include "core/formats/ldtk/ldtk_file.h"

#include "core/files/json_text.h"
#include "core/formats/tiled/json_syntax.h"
#include "core/text/text.h"

namespace tilewave {

LdtkFile::LdtkFile(const QString& path, const QByteArray& bytes, Job& job)
    : SplicedText(path, bytes),
      root_(parsePlainJson(text(), path, {"autoLayerTiles", "gridTiles"}, job)) {
    root_.name = "file";
}

std::vector<Element> LdtkFile::tilesIn(const Element& list, Job& job) const {
    return parsePlainJson(text(), list, job).children;
}

std::optional<Span> LdtkFile::spanOf(const Element& object, QStringView key) const {
    if (const Element* child = object.child(key)) return child->span();
    const Attribute* attribute = object.find(key);
    if (attribute == nullptr) return std::nullopt;
    const int brackets = int(attribute->isQuoted || text()[attribute->span.begin - 1] == u'[');
    return Span{attribute->span.begin - brackets, attribute->span.end + brackets};
}

QString LdtkFile::jsonOf(const Element& object, QStringView key) const {
    return textWith(spanOf(object, key).value_or(Span()));
}

Splice LdtkFile::setting(const Element& object, QStringView key, const QString& json) const {
    const std::optional<Span> span = spanOf(object, key);
    return span ? Splice{*span, json} : Splice{{object.begin, object.begin}, {}};
}

Splice LdtkFile::listing(const Element& object, QStringView key, const QStringList& items) const {
    const std::optional<Span> span = spanOf(object, key);
    if (!span || items.isEmpty()) return setting(object, key, "[]");
    QString before = textWith(spaceAfter(span->begin + 1));
    QString after = textWith(spaceBefore(span->end - 1));
    // A list that had no line of its own is indented one step further than its object's members.
    if (!before.contains(u'\n')) {
        after = textWith(spaceAfter(object.content.begin));
        before = after.contains(u'\n') ? after + u'\t' : after;
    }
    return {*span, u'[' + before + items.join(u',' + before) + after + u']'};
}

Splices LdtkFile::movingPaths(const QDir& from, const QDir& to) const {
    Splices splices;
    for (std::vector<const Element*> left = {&root_}; !left.empty();) {
        const Element& object = *left.back();
        left.pop_back();
        for (const Element& child : object.children) left.push_back(&child);
        const bool isLevel = object.find(u"pxWid") != nullptr && object.find(u"worldX") != nullptr;
        for (const QStringView key :
             {u"relPath", u"__tilesetRelPath", u"bgRelPath", isLevel ? u"" : u"externalRelPath"})
            if (const QString moved = rebased(object.value(key), from, to);
                moved != object.value(key))
                splices.push_back(setting(object, key, QString::fromStdString(jsonString(moved))));
    }
    return splices;
}

std::span<const Element> ldtkItemsOf(const Element& object, QStringView key, bool isRequired) {
    const Element* list = object.child(key);
    if (list != nullptr && list->isList) return list->children;
    if (isRequired) object.reject(key, Text::tr("a list"));
    return {};
}

std::vector<int> ldtkIntegersOf(const Element& object, QStringView key, QStringView text) {
    std::vector<int> numbers;
    for (const QStringView word : text.trimmed().tokenize(u',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(word.trimmed().toInt(&isNumber));
        if (!isNumber) object.reject(key, Text::tr("a list of numbers"));
    }
    return numbers;
}

QPoint ldtkPointOf(const Element& object, QStringView key) {
    const std::vector<int> numbers = ldtkIntegersOf(object, key);
    if (numbers.size() != 2 || std::ranges::min(numbers) < -farthestLdtkPixel ||
        std::ranges::max(numbers) > farthestLdtkPixel)
        object.reject(
            key,
            Text::tr("two numbers from %1 to %2").arg(-farthestLdtkPixel).arg(farthestLdtkPixel));
    return {numbers[0], numbers[1]};
}

std::optional<int> ldtkNullableOf(const Element& object, QStringView key) {
    return object.value(key).isEmpty() ? std::nullopt
                                       : std::optional(object.integer(key, INT_MIN, INT_MAX));
}

const Element* ldtkItemWithUid(const Element& object, QStringView list, std::optional<int> uid) {
    for (const Element& item : ldtkItemsOf(object, list))
        if (uid && ldtkNullableOf(item, u"uid") == uid) return &item;
    return nullptr;
}

}  // namespace tilewave
