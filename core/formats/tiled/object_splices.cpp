#include "core/formats/tiled/object_splices.h"

#include "core/formats/tiled/conversion.h"

namespace tilewave {

Element writtenElementOf(MapObject object, QPointF shift, const QDir& folder, Syntax syntax) {
    object.moveBy(shift);
    return completed(object.elementFor(folder), syntax);
}

Splices objectSplicesOf(const Markup& file, const Element& layer, const MapObjects& saved,
                        const MapObjects& wanted, QPointF shift, const QDir& folder) {
    const std::vector<const Element*> elements = layer.all(u"object");
    const std::vector<qsizetype> matches = matchObjects(saved, wanted);
    std::vector<bool> isOld(wanted.size());
    std::vector<const Element*> gone;
    Splices splices;
    for (qsizetype i = 0; i < saved.size(); ++i) {
        const Element& element = *elements[i];
        if (matches[i] < 0) {
            gone.push_back(&element);
            continue;
        }
        isOld[matches[i]] = true;
        const MapObject& object = wanted[matches[i]];
        if (element.attributes.empty() || (shift.isNull() && object == saved[i])) continue;

        // The new attributes are tried on the old object, which shows whether they are all that
        // differs.
        MapObject moved = object;
        moved.moveBy(shift);
        MapObject tried = saved[i];
        Splices settings;
        for (const Attribute& attribute : moved.elementFor(file.folder()).attributes) {
            if (attribute.value == element.value(attribute.name)) continue;
            tried.set(attribute.name, attribute.value);
            settings.push_back(file.setting(element, attribute.name, attribute.value));
        }
        if (tried != moved)
            settings = {
                file.replacing(element, writtenElementOf(object, shift, folder, file.syntax()))};
        append(splices, std::move(settings));
    }

    std::vector<Element> added;
    for (qsizetype i = 0; i < wanted.size(); ++i)
        if (!isOld[i]) added.push_back(writtenElementOf(wanted[i], shift, folder, file.syntax()));
    append(splices, file.exchanging(layer, "object", gone, added));
    return splices;
}

}  // namespace tilewave
