#include "core/formats/tiled/markup.h"

#include "core/files/input_file.h"
#include "core/files/json_text.h"
#include "core/formats/tiled/json_shape.h"
#include "core/formats/tiled/json_syntax.h"
#include "core/formats/tiled/xml_syntax.h"
#include "core/text/text.h"

namespace tilewave {

Markup::Markup(const QString& path, const QByteArray& bytes, Job& job)
    : marked_(QStringConverter::encodingForData(bytes)) {
    text_ = decodeText(bytes, path);
    if (QStringView(text_).trimmed().isEmpty())
        throw InputError({path}, Text::tr("The file is empty."),
                         Text::tr("Save it again from Tiled."));
    syntax_ = QStringView(text_).trimmed().startsWith(u'{') ? Syntax::Json : Syntax::Xml;
    root_ = syntax_ == Syntax::Json ? parseJson(text_, path, job) : parseXml(text_, path, job);
}

Markup Markup::read(const QString& path, Job& job) {
    return {path, openInput(path, maxTiledBytes)->readAll(), job};
}

Splice Markup::replacing(const Attribute& attribute, const QString& value) const {
    return {attribute.span, escaped(value, syntax_)};
}

Splice Markup::adding(const Element& parent, const QString& kind,
                      const QStringList& children) const {
    const bool isJson = syntax_ == Syntax::Json;
    const QString newline = text_.contains(u"\r\n") ? "\r\n" : "\n";
    const QString text =
        QString(u'\n' + children.join(isJson ? ",\n" : "\n")).replace(u'\n', newline);
    if (const auto others = parent.all(kind); !others.empty())
        return {{others.back()->end, others.back()->end}, isJson ? u',' + text : text};
    if (parent.isSelfClosed) return {parent.content, u'>' + text + "</" + parent.name + u'>'};
    const Element* list = isJson ? parent.child(QString(kind + u's')) : &parent;
    if (list == nullptr) parent.reject(QString(kind + u's'), Text::tr("a list"));
    return {{list->content.begin, list->content.begin}, text};
}

std::vector<Splice> Markup::movingTo(const QDir& to) const {
    std::vector<Splice> splices;
    const QDir from = folder();
    for (std::vector<const Element*> left = {&root_}; !left.empty();) {
        const Element& element = *left.back();
        left.pop_back();
        for (const Element& child : element.children) left.push_back(&child);
        const Attribute* path = element.pathAttribute();
        if (path == nullptr) continue;
        if (const QString moved = rebased(path->value, from, to); moved != path->value)
            splices.push_back(replacing(*path, moved));
    }
    return splices;
}

QByteArray Markup::bytesWith(std::vector<Splice> splices) const {
    std::ranges::sort(splices, {}, [](const Splice& splice) { return splice.span.begin; });
    QString text;
    qsizetype copied = 0;
    for (const Splice& splice : splices) {
        text.append(QStringView(text_).sliced(copied, splice.span.begin - copied))
            .append(splice.text);
        copied = splice.span.end;
    }
    text += QStringView(text_).sliced(copied);
    return QStringEncoder(
        marked_.value_or(QStringConverter::Utf8),
        marked_ ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default)(text);
}

QString textOf(const Element& element, Syntax syntax, int depth) {
    return syntax == Syntax::Json ? QString(2 * depth, u' ') + jsonTextOf(element, 2 * depth)
                                  : xmlTextOf(element, depth);
}

QString escaped(const QString& text, Syntax syntax) {
    if (syntax == Syntax::Xml) return xmlEscaped(text);
    return QString::fromStdString(jsonString(text)).sliced(1).chopped(1);
}

}  // namespace tilewave
