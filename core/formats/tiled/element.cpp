#include "core/formats/tiled/element.h"

#include "core/files/built_in_files.h"
#include "core/files/input_file.h"
#include "core/text/text.h"

namespace tilewave {

bool Element::isLayer() const {
    return name == u"layer" || name == u"group" || name == u"objectgroup" || name == u"imagelayer";
}

const Attribute* Element::find(QStringView key) const {
    const auto found = std::ranges::find(attributes, key, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

const Element* Element::child(QStringView kind) const {
    const auto found = std::ranges::find(children, kind, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

std::vector<const Element*> Element::all(QStringView kind) const {
    std::vector<const Element*> found;
    for (const Element& one : children)
        if (one.name == kind) found.push_back(&one);
    return found;
}

std::vector<const Element*> Element::all(QStringView wrapper, QStringView kind) const {
    const Element* list = child(wrapper);
    return list != nullptr ? list->all(kind) : std::vector<const Element*>();
}

QString Element::value(QStringView key) const {
    const Attribute* attribute = find(key);
    return attribute != nullptr ? attribute->value : QString();
}

int Element::integer(QStringView key, int least, int most, std::optional<int> usual) const {
    if (usual && find(key) == nullptr) return *usual;
    bool isNumber = false;
    const int number = value(key).toInt(&isNumber);
    if (!isNumber || number < least || number > most)
        reject(key, Text::tr("a whole number from %1 to %2").arg(least).arg(most));
    return number;
}

double Element::number(QStringView key, double least, double most, double usual) const {
    if (find(key) == nullptr) return usual;
    bool isNumber = false;
    const double number = value(key).toDouble(&isNumber);
    if (!isNumber || qIsNaN(number) || number < least || number > most)
        reject(key, Text::tr("a number from %1 to %2").arg(least).arg(most));
    return number;
}

bool Element::flag(QStringView key, bool usual) const {
    const QString word = value(key).trimmed();
    return word.isEmpty() ? usual : word != u"0" && word != u"false";
}

QString Element::path(QStringView key) const {
    if (value(key).isEmpty()) reject(key, Text::tr("the path of a file"));
    return pathBeside(QFileInfo(place.file).absoluteFilePath(), value(key));
}

const Attribute* Element::pathAttribute() const {
    if (name == u"tileset" || name == u"image") return find(u"source");
    if (name == u"object") return find(u"template");
    if (name == u"export") return find(u"target");
    if (name != u"property" && name != u"item") return nullptr;
    // JSON has no types for the members of a class, so one that names a file is taken for a path.
    const bool namesFile =
        isUntyped && value(u"value").contains(u'.') && QFileInfo(path(u"value")).isFile();
    return namesFile || value(u"type") == u"file" ? find(u"value") : nullptr;
}

void Element::set(const QString& key, const QString& value) {
    const auto found = std::ranges::find(attributes, key, &Attribute::name);
    (found == attributes.end() ? attributes.emplace_back(Attribute{key, {}}) : *found).value =
        value;
}

std::optional<Attribute> Element::take(QStringView key) {
    const auto found = std::ranges::find(attributes, key, &Attribute::name);
    if (found == attributes.end()) return std::nullopt;
    Attribute taken = std::move(*found);
    attributes.erase(found);
    return taken;
}

void Element::reject(QStringView key, const QString& expected) const {
    throw InputError(place,
                     (find(key) != nullptr ? Text::tr("The %1's \"%2\" is wrong.")
                                           : Text::tr("The %1's \"%2\" is missing."))
                         .arg(name, key),
                     Text::tr("It should be %1.").arg(expected));
}

bool isLayerIn(const Element& parent, const Element& child) {
    return child.isLayer() && (parent.name == u"map" || parent.name == u"group");
}

void requireShallow(int depth, const Place& place) {
    if (depth > deepestNesting)
        throw InputError(place, Text::tr("This is nested more than %1 deep.").arg(deepestNesting),
                         Text::tr("Check that it is the file you meant."));
}

QString rebased(const QString& path, const QDir& from, const QDir& to) {
    // A colon marks a drive or a URL.
    if (path.isEmpty() || path.startsWith(u'/') || path.contains(u':') ||
        from.absolutePath() == to.absolutePath())
        return path;
    return pathFrom(to, from.absoluteFilePath(QString(path).replace(u'\\', u'/')));
}

Element movedElement(Element element, const QDir& from, const QDir& to) {
    if (const Attribute* path = element.pathAttribute())
        element.set(path->name, rebased(path->value, from, to));
    std::erase_if(element.children, [](const Element& child) {
        return child.name.endsWith(u's') && child.children.empty() && child.attributes.empty();
    });
    for (Element& child : element.children) child = movedElement(std::move(child), from, to);
    return element;
}

}  // namespace tilewave
