#include "core/formats/tiled/layer_contents.h"

#include "core/files/input_error.h"

namespace tilewave {

LayerContents LayerContentsReader::read(const Element& layer) {
    LayerContents contents{.colour = QColor::fromString(layer.value(u"color")),
                           .drawsInOrder = layer.value(u"draworder") == u"index",
                           .repeatsAcross = layer.flag(u"repeatx", false),
                           .repeatsDown = layer.flag(u"repeaty", false)};
    const auto attempt = [&](const auto& reading) {
        try {
            reading();
        } catch (const InputError& error) {
            contents.problem = error.message();
        }
    };
    if (const Element* image = layer.child(u"image");
        image != nullptr && !image->value(u"source").isEmpty())
        attempt([&] { contents.picture = readImageOf(*image); });
    if (layer.name != u"objectgroup") return contents;

    contents.objects.emplace();
    for (const Element* object : layer.all(u"object")) {
        job_.checkpoint();
        std::shared_ptr<const Element> model;
        if (!object->value(u"template").isEmpty())
            attempt([&] { model = readTemplate(object->path(u"template")); });
        contents.objects->emplaceBack(*object, model);
    }
    return contents;
}

/// The template's object, with its tile numbered as the map has it.
std::shared_ptr<const Element> LayerContentsReader::readTemplate(const QString& path) {
    const auto [known, isNew] = templates_.try_emplace(path);
    if (!isNew) return known->second;
    const Markup file = Markup::read(path, job_);
    const Element* found = file.root().child(u"object");
    if (found == nullptr) return {};
    Element object = *found;
    const Gid gid = object.take(u"gid").value_or(Attribute()).value.toUInt();
    if (const Element* tileset = file.root().child(u"tileset"))
        for (const TilesetList::Entry& entry : tilesets_.entries())
            if (gid != 0 && QFileInfo(entry.set->home()) == QFileInfo(tileset->path(u"source")))
                object.set("gid", QString::number(gid - tileset->value(u"firstgid").toUInt() +
                                                  entry.first));
    return known->second = std::make_shared<const Element>(std::move(object));
}

}  // namespace tilewave
