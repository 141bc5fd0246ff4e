#include "core/formats/tiled/xml_syntax.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include "core/text/text.h"

namespace tilewave {
namespace {

class XmlParser {
public:
    XmlParser(const QString& text, const QString& path, Job& job)
        : text_(text), path_(path), job_(job), xml_(text) {
        xml_.setNamespaceProcessing(false);
    }

    Element root() {
        Element root = xml_.readNextStartElement() ? element(0) : Element();
        while (!xml_.atEnd()) xml_.readNext();
        if (xml_.hasError())
            throw InputError({path_, xml_.lineNumber()},
                             Text::tr("The XML is malformed: %1").arg(xml_.errorString()),
                             Text::tr("Correct it in a text editor, or write the file again."));
        return root;
    }

private:
    /// The position after the tag just read. The reader may have looked a little further than the
    /// tag that it reports.
    qsizetype tagEnd() const { return text_.lastIndexOf(u'>', xml_.characterOffset() - 1) + 1; }

    Element element(int depth) {
        Element made{.name = xml_.qualifiedName().toString(), .place = {path_, xml_.lineNumber()}};
        requireShallow(depth, made.place);
        job_.report(xml_.characterOffset(), text_.size());
        for (const QXmlStreamAttribute& attribute : xml_.attributes())
            made.attributes.push_back(
                {attribute.qualifiedName().toString(), attribute.value().toString()});
        made.content.begin = tagEnd();
        made.begin = text_.lastIndexOf(u'<', made.content.begin - 1);
        made.isSelfClosed = QStringView(text_).first(made.content.begin).endsWith(u"/>");

        const bool hasTiles = readContent(made, depth);
        made.end = made.isSelfClosed ? made.content.begin : tagEnd();
        if (made.isSelfClosed) {
            made.content = {made.end - 2, made.end};
        } else if (!xml_.hasError()) {
            made.content.end = std::max(made.content.begin, text_.lastIndexOf(u'<', made.end - 1));
            keepRawCells(made, hasTiles);
        }
        return made;
    }

    /// Reads the text and the children. Returns whether they are cells as <tile> elements, which
    /// are skipped because there may be millions.
    bool readContent(Element& made, int depth) {
        bool hasTiles = false;
        while (xml_.readNext() != QXmlStreamReader::EndElement && !xml_.atEnd()) {
            if (xml_.isCharacters() && !hasTiles) made.text += xml_.text();
            if (!xml_.isStartElement()) continue;
            if (holdsCells(made) && xml_.qualifiedName() == u"tile") {
                hasTiles = true;
                job_.checkpoint();
                xml_.skipCurrentElement();
            } else {
                made.children.push_back(element(depth + 1));
            }
        }
        if (!made.children.empty()) made.text.clear();
        return hasTiles;
    }

    static bool holdsCells(const Element& made) {
        return made.name == u"data" || made.name == u"chunk";
    }

    /// Keeps the text of cells as the file has it. Decoded text has lost its carriage returns,
    /// which a change to one cell should not touch.
    void keepRawCells(Element& made, bool hasTiles) const {
        if (!holdsCells(made) || !made.children.empty()) return;
        const QStringView raw =
            QStringView(text_).sliced(made.content.begin, made.content.end - made.content.begin);
        if (hasTiles || (!raw.contains(u'&') && !raw.contains(u'<'))) made.text = raw.toString();
    }

    const QString& text_;
    const QString& path_;
    Job& job_;
    QXmlStreamReader xml_;
};

}  // namespace

Element parseXml(const QString& text, const QString& path, Job& job) {
    // Elements that came from an entity would have no place in the text.
    if (const qsizetype at = text.indexOf(u"<!ENTITY"); at >= 0)
        throw InputError({path, text.left(at).count(u'\n') + 1},
                         Text::tr("The XML declares entities, which Tiled never does."),
                         Text::tr("Save it again from Tiled."));
    return XmlParser(text, path, job).root();
}

Span xmlValueSpan(const QString& text, const Element& element, const QString& key) {
    static const QRegularExpression form(R"(([^\s=]+)\s*=\s*(["'])(.*?)\2)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QString tag = text.mid(element.begin, element.content.begin - element.begin);
    for (const auto& match : form.globalMatch(tag))
        if (match.capturedView(1) == key)
            return {element.begin + match.capturedStart(3), element.begin + match.capturedEnd(3)};
    element.reject(key, Text::tr("a value"));
}

QString xmlTextOf(const Element& element, int depth) {
    const QString indent(depth, u' ');
    QString text = indent + u'<' + element.name;
    for (const Attribute& attribute : element.attributes)
        text += u' ' + attribute.name + "=\"" + xmlEscaped(attribute.value) + u'"';
    if (element.children.empty() && element.text.isEmpty()) return text + "/>";
    text += u'>' + (element.hasRawText ? element.text : xmlEscaped(element.text));
    for (const Element& child : element.children) text += u'\n' + xmlTextOf(child, depth + 1);
    if (!element.children.empty()) text += u'\n' + indent;
    return text + "</" + element.name + u'>';
}

QString xmlEscaped(const QString& text) {
    QString safe = text.toHtmlEscaped().replace(u'\'', "&apos;");
    safe.replace(u'\n', "&#10;").replace(u'\r', "&#13;").replace(u'\t', "&#9;");
    safe.removeIf([](QChar letter) { return letter < u' '; });
    return safe;
}

}  // namespace tilewave
