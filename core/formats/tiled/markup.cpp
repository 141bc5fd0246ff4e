#include "core/formats/tiled/markup.h"

#include "core/files/input_file.h"
#include "core/files/json_text.h"
#include "core/formats/tiled/json_shape.h"
#include "core/formats/tiled/json_syntax.h"
#include "core/formats/tiled/xml_syntax.h"
#include "core/text/text.h"

namespace tilewave {

Markup::Markup(const QString& path, const QByteArray& bytes, Job& job) : SplicedText(path, bytes) {
    if (QStringView(text()).trimmed().isEmpty())
        throw InputError({path}, Text::tr("The file is empty."),
                         Text::tr("Save it again from Tiled."));

    syntax_ = QStringView(text()).trimmed().startsWith(u'{') ? Syntax::Json : Syntax::Xml;
    root_ = syntax_ == Syntax::Json ? parseJson(text(), path, job) : parseXml(text(), path, job);
}

Markup Markup::read(const QString& path, Job& job) {
    return {path, openInput(path, maxTiledBytes)->readAll(), job};
}

Splice Markup::setting(const Element& element, const QString& key, const QString& value) const {
    const Attribute* old = element.find(key);
    if (syntax_ == Syntax::Xml) {
        if (old != nullptr) return {xmlValueSpan(text(), element, key), xmlEscaped(value)};
        const qsizetype end =
            spaceBefore(element.content.begin - (element.isSelfClosed ? 0 : 1)).begin;
        return {{end, end}, u' ' + key + "=\"" + xmlEscaped(value) + u'"'};
    }
    if (old != nullptr && old->isQuoted)
        return {old->span, QString::fromStdString(jsonString(value)).sliced(1).chopped(1)};
    if (old != nullptr) return {old->span, jsonValueOf(key, value)};
    const Span space = spaceAfter(element.content.begin);
    return {{space.begin, space.begin},
            textWith(space, {}) + u'"' + key + "\":" + jsonValueOf(key, value) + u','};
}

Splice Markup::adding(const Element& parent, const QString& kind,
                      const QStringList& children) const {
    const bool isJson = syntax_ == Syntax::Json;
    const QString text = withOwnNewlines(u'\n' + children.join(isJson ? ",\n" : "\n"));
    std::vector<const Element*> before = parent.all(kind);
    // In TMX the layers must follow the tilesets.
    if (!isJson && kind == u"layer" && !parent.children.empty()) before = {&parent.children.back()};
    if (!isJson && kind != u"tileset" && before.empty())
        for (const Element& child : parent.children)
            if (child.name != u"wangsets") before = {&child};
    if (!before.empty())
        return {{before.back()->end, before.back()->end}, isJson ? u',' + text : text};
    if (parent.isSelfClosed) {
        const QString lastLine = kind == u"chunk" ? "" : textWith(spaceBefore(parent.begin), {});
        return {parent.content, u'>' + text + lastLine + "</" + parent.name + u'>'};
    }
    const Element* list = isJson ? parent.child(QString(kind + u's')) : &parent;
    if (list == nullptr)
        return {{parent.content.begin, parent.content.begin}, u'"' + kind + "s\": [" + text + "],"};
    return {{list->content.begin, list->content.begin}, text};
}

Splice Markup::replacing(const Element& element, const QStringList& others) const {
    const QString between =
        (syntax_ == Syntax::Json ? "," : "") + textWith(spaceBefore(element.begin), {});
    QStringList texts;
    for (const QString& other : others) texts << other.trimmed();
    return {element.span(), texts.join(between)};
}

Splice Markup::replacing(const Element& element, const Element& other) const {
    return replacing(element,
                     QStringList(withOwnNewlines(textOf(other, syntax_, depthOf(element)))));
}

Splices Markup::exchanging(const Element& parent, const QString& kind,
                           std::vector<const Element*> gone,
                           const std::vector<Element>& added) const {
    if (added.empty()) return removing(gone);
    QStringList texts;
    for (const Element& element : added) texts << textOf(element, syntax_, depthOf(parent) + 1);
    if (gone.empty() || gone.size() < parent.all(kind).size()) {
        Splices splices = removing(gone);
        splices.push_back(adding(parent, kind, texts));
        return splices;
    }
    for (QString& text : texts) text = withOwnNewlines(text);
    const Splice last = replacing(*gone.back(), texts);
    gone.pop_back();
    Splices splices = removing(gone);
    splices.push_back(last);
    return splices;
}

int Markup::depthOf(const Element& element) const {
    const QString space = textWith(spaceBefore(element.begin), {});
    return int(space.section(u'\n', -1).size()) / (syntax_ == Syntax::Json ? 2 : 1);
}

std::vector<Splice> Markup::removing(const std::vector<const Element*>& elements) const {
    std::vector<Splice> splices;
    for (const Element* element : elements) {
        Span span{spaceBefore(element->begin).begin, element->end};
        // An item of a JSON list takes the comma before it, or if that is gone the one after it.
        if (syntax_ == Syntax::Json) {
            const bool isCommaGone = !splices.empty() && splices.back().span.end == span.begin;
            if (text()[span.begin - 1] == u',' && !isCommaGone)
                --span.begin;
            else if (const qsizetype next = spaceAfter(span.end).end; text()[next] == u',')
                span.end = next + 1;
        }
        splices.push_back({span, {}});
    }
    return splices;
}

std::vector<Splice> Markup::movingTo(const QDir& to, const Element& outermost) const {
    std::vector<Splice> splices;
    const QDir from = folder();
    for (std::vector<const Element*> left = {&outermost}; !left.empty();) {
        const Element& element = *left.back();
        left.pop_back();
        for (const Element& child : element.children)
            if (!isLayerIn(element, child)) left.push_back(&child);
        const Attribute* path = element.pathAttribute();
        if (path == nullptr) continue;
        if (const QString moved = rebased(path->value, from, to); moved != path->value)
            splices.push_back(setting(element, path->name, moved));
    }
    return splices;
}

QString indentOf(Syntax syntax, int depth) {
    return QString(syntax == Syntax::Json ? 2 * depth : depth, u' ');
}

QString textOf(const Element& element, Syntax syntax, int depth) {
    return syntax == Syntax::Json ? indentOf(syntax, depth) + jsonTextOf(element, 2 * depth)
                                  : xmlTextOf(element, depth);
}

QString openingOf(const Element& element, Syntax syntax, int depth) {
    const QString text = textOf(element, syntax, depth);
    if (syntax == Syntax::Json) return text.chopped(1);
    return text.endsWith(u"/>") ? text.chopped(2) + u'>' : text.first(text.lastIndexOf(u'\n'));
}

}  // namespace tilewave
