#include "core/formats/tiled/json_syntax.h"

#include <QJsonArray>
#include <QJsonDocument>

#include "core/formats/tiled/json_shape.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

/// An object becomes an element that is named by its key. A list of objects becomes an element with
/// those for its children. Any other value becomes an attribute.
class JsonParser {
public:
    JsonParser(const QString& text, const QString& path, Job& job, QStringList unread = {})
        : text_(text), path_(path), job_(job), unread_(std::move(unread)) {}

    Element root() {
        Element root = object({}, 0);
        if (!peek().isNull()) fail(Text::tr("the end of the file"));
        return root;
    }

    Element reread(const Element& part) {
        at_ = part.begin;
        line_ = part.place.line;
        if (!part.isList) return object(part.name, 0);
        Element holder;
        addList(holder, part.name, 0);
        if (holder.children.empty()) return part;
        return std::move(holder.children.front());
    }

private:
    /// The next character that is not white space, or a null one at the end.
    QChar peek() {
        for (; at_ < text_.size() && text_[at_].isSpace(); ++at_) line_ += int(text_[at_] == u'\n');
        return at_ < text_.size() ? text_[at_] : QChar();
    }

    bool accept(QChar wanted) {
        if (peek() != wanted) return false;
        ++at_;
        return true;
    }

    void expect(QChar wanted) {
        if (!accept(wanted)) fail(u'"' + QString(wanted) + u'"');
    }

    [[noreturn]] void fail(const QString& expected) const {
        throw InputError({path_, line_},
                         Text::tr("The JSON is malformed: %1 should come here.").arg(expected),
                         Text::tr("Correct it in a text editor, or write the file again."));
    }

    Element opened(const QString& name, QChar bracket, int depth) {
        expect(bracket);
        requireShallow(depth, {path_, line_});
        job_.report(at_, text_.size());
        return {.name = name,
                .place = {path_, line_},
                .content = {at_, at_},
                .begin = at_ - 1,
                .isList = bracket == u'['};
    }

    void close(Element& made, QChar bracket) {
        expect(bracket);
        made.content.end = at_ - 1;
        made.end = at_;
    }

    Element object(const QString& name, int depth) {
        Element made = opened(name, u'{', depth);
        for (bool hasMore = peek() != u'}'; hasMore; hasMore = accept(u',')) {
            const QString key = string().value;
            expect(u':');
            if (peek() == u'{')
                made.children.push_back(object(key, depth + 1));
            else if (peek() == u'[')
                addList(made, key, depth + 1);
            else
                made.attributes.emplace_back(scalar()).name = key;
        }
        close(made, u'}');
        return made;
    }

    void addList(Element& parent, const QString& key, int depth) {
        Element list = opened(key, u'[', depth);
        const bool isRead = !unread_.contains(key);
        bool hasScalars = false;
        for (bool hasMore = peek() != u']'; hasMore; hasMore = accept(u',')) {
            if (peek() == u'{') {
                Element item = object(itemNameOf(key), depth + 1);
                if (isRead) list.children.push_back(std::move(item));
            } else if (peek() == u'[') {
                addList(list, key, depth + 1);
            } else {
                hasScalars = true;
                if (!skipDigits()) scalar();
            }
        }
        close(list, u']');
        if (!hasScalars) return parent.children.push_back(std::move(list));
        parent.attributes.push_back({key, textAt(list.content), list.content});
    }

    /// Skips a whole number that a comma follows, if there is one. It makes no string, because a
    /// layer may have millions of them.
    bool skipDigits() {
        job_.checkpoint();
        qsizetype end = at_;
        while (end < text_.size() && text_[end] >= u'0' && text_[end] <= u'9') ++end;
        if (end == at_ || end == text_.size() || text_[end] != u',') return false;
        at_ = end;
        return true;
    }

    Attribute scalar() {
        if (peek() == u'"') return string();
        Span span{at_, at_};
        while (at_ < text_.size() &&
               (text_[at_].isLetterOrNumber() || QStringView(u"+-.").contains(text_[at_])))
            span.end = ++at_;
        const QString word = textAt(span);
        bool isNumber = false;
        word.toDouble(&isNumber);
        if (!isNumber && word != u"true" && word != u"false" && word != u"null")
            fail(Text::tr("a value"));
        return {{}, word == u"null" ? QString() : word, span};
    }

    Attribute string() {
        expect(u'"');
        const qsizetype begin = at_;
        while (at_ < text_.size() && text_[at_] != u'"' && text_[at_] != u'\n')
            at_ += text_[at_] == u'\\' ? 2 : 1;
        if (at_ >= text_.size() || text_[at_] != u'"') fail("\"");
        const Span span{begin, at_++};
        const QString raw = textAt(span);
        if (!raw.contains(u'\\')) return {{}, raw, span, true};
        const QJsonValue value = QJsonDocument::fromJson("[\"" + raw.toUtf8() + "\"]")[0];
        if (!value.isString()) fail(Text::tr("a string"));
        return {{}, value.toString(), span, true};
    }

    QString textAt(Span span) const { return text_.mid(span.begin, span.end - span.begin); }

    const QString& text_;
    const QString& path_;
    Job& job_;
    QStringList unread_;
    qsizetype at_ = 0;
    qint64 line_ = 1;
};

}  // namespace

Element parseJson(const QString& text, const QString& path, Job& job) {
    return shapedAsTmx(JsonParser(text, path, job).root());
}

Element parsePlainJson(const QString& text, const QString& path, const QStringList& unread,
                       Job& job) {
    return JsonParser(text, path, job, unread).root();
}

Element parsePlainJson(const QString& text, const Element& part, Job& job) {
    return JsonParser(text, part.place.file, job).reread(part);
}

}  // namespace tilewave
