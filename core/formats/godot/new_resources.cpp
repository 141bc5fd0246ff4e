#include "core/formats/godot/new_resources.h"

#include <QRegularExpression>

#include "core/text/text.h"

namespace tilewave {

QString NewResources::unusedId() {
    QString id;
    do id = "tilewave_" + QString::number(++lastId_);
    while (scene_.find(u"sub_resource", id) != nullptr ||
           scene_.find(u"ext_resource", id) != nullptr);
    return godotString(id);
}

QString NewResources::add(const QString& type, const QStringList& lines) {
    const QString id = unusedId();
    internal_ << (QStringList("[sub_resource type=" + godotString(type) + " id=" + id + u']') +
                  lines)
                     .join(u'\n');
    return "SubResource(" + id + u')';
}

QString NewResources::addExternal(const QString& type, const QString& file) {
    QString& reference = references_[file];
    if (!reference.isEmpty()) return reference;
    const QString id = unusedId();
    external_ << "[ext_resource type=" + godotString(type) +
                     " path=" + godotString(godotPathOf(file, path_)) + " id=" + id + u']';
    return reference = "ExtResource(" + id + u')';
}

QString NewResources::referenceTo(const Resource& resource, ResourceLoader& loader) {
    static const QRegularExpression inner(R"re((Ext|Sub)Resource\(\s*"([^"]*)"\s*\))re");
    if (resource.section->tag != u"sub_resource")
        return addExternal(resource.file->header().attribute(u"type"), resource.path);
    const QString id = resource.section->attribute(u"id");
    if (resource.file->text() == scene_.text()) return "SubResource(" + godotString(id) + u')';
    const auto [known, isNew] = references_.try_emplace(resource.path + "::" + id, "null");
    if (!isNew) return known->second;
    QStringList lines;
    for (const GodotValue& value : resource.section->values) {
        Splices references;
        for (const QRegularExpressionMatch& match : inner.globalMatch(value.text)) {
            const bool isExternal = match.captured(1) == u"Ext";
            const GodotSection* named = resource.file->find(
                isExternal ? u"ext_resource" : u"sub_resource", match.captured(2));
            // What a resource uses is declared before it, so this cannot go round in a circle.
            if (named == nullptr || named >= resource.section)
                value.reject(Text::tr("a resource that the file declares"));
            references.push_back(
                {{value.span.begin + match.capturedStart(), value.span.begin + match.capturedEnd()},
                 isExternal ? addExternal(named->attribute(u"type"),
                                          loader.pathOf(*resource.file, *named, job_))
                            : referenceTo({resource.file, named, resource.path}, loader)});
        }
        lines << value.key + " = " + resource.file->textWith(value.span, references).remove(u'\r');
    }
    return known->second = add(resource.section->attribute(u"type"), lines);
}

Splices NewResources::splices() const {
    const GodotSection* lastExternal = &scene_.header();
    const GodotSection* lastResource = lastExternal;
    for (const GodotSection& section : scene_.sections()) {
        if (section.tag == u"ext_resource") lastExternal = &section;
        if (section.tag.endsWith(u"_resource")) lastResource = &section;
    }
    Splices made;
    if (!external_.isEmpty())
        made.push_back(scene_.addingAfter(*lastExternal, external_.join(u'\n')));
    if (!internal_.isEmpty())
        made.push_back(scene_.addingAfter(*lastResource, internal_.join(u"\n\n")));
    return made;
}

}  // namespace tilewave
