// Godot's text format, which scenes and resources share: sections in square brackets, each followed
// by lines of "key = value". Values stay text until they are asked for.
#pragma once

#include <QColor>
#include <QPointF>

#include "core/engine/work/job.h"
#include "core/files/input_error.h"
#include "core/files/spliced_text.h"

namespace tilewave {

inline constexpr qint64 maxGodotBytes = qint64(256) << 20U;

/// What reads a value throws InputError if it is of another kind, or out of range.
struct GodotValue {
    QString key;
    QString text;
    Span span;
    qsizetype keyBegin = 0;
    Place place;

    /// The string without its quotes and escapes. Any other value gives its text.
    QString string() const;

    /// What stands between the brackets of a value such as Vector2(1, 2).
    QStringView arguments() const;
    std::vector<double> numbers() const;

    double number(double least, double most) const;
    int integer(int least, int most) const;
    QPointF pair(double least, double most) const;
    QColor colour() const;

    /// `expected` completes the sentence "It should be ...".
    [[noreturn]] void reject(const QString& expected) const;
};

/// The readers of a value by its key give `usual` if the key is missing, as Godot leaves defaults
/// out.
struct GodotSection {
    QString tag;
    std::vector<GodotValue> attributes{};  // within the brackets
    std::vector<GodotValue> values{};
    Span span{};  // from the opening bracket to the end of the last value
    Place place{};

    /// Null if there is none.
    const GodotValue* findAttribute(QStringView key) const;
    const GodotValue* find(QStringView key) const;

    QString attribute(QStringView key) const;
    QString string(QStringView key) const;
    bool flag(QStringView key, bool usual) const;
    int integer(QStringView key, int least, int most, int usual) const;
    QPointF pair(QStringView key, double least, double most, QPointF usual = {}) const;
    QColor colour(QStringView key) const;  // white if it is missing
};

class ResourceFile : public SplicedText {
public:
    /// Throws Cancelled, and InputError, also for a file of another version of Godot than 4.
    ResourceFile(QString path, const QByteArray& bytes, Job& job);

    const QString& path() const { return path_; }
    const std::vector<GodotSection>& sections() const { return sections_; }
    const GodotSection& header() const { return sections_.front(); }

    /// The section with that tag and that id, or null.
    const GodotSection* find(QStringView tag, const QString& id = {}) const;

    /// Gives the key that value, at the end of the section if the key is missing. An empty value
    /// removes the key's line.
    Splice setting(const GodotSection& section, const QString& key, const QString& value) const;

    /// Adds text after the section, as a paragraph of its own.
    Splice addingAfter(const GodotSection& section, const QString& paragraph) const;

private:
    QString path_;
    std::vector<GodotSection> sections_;
};

/// Values as Godot writes them.
QString godotString(QString text);
QString godotNumber(double number);
QString godotVector(QPointF vector);
QString godotVector(QPoint vector);
QString godotColour(const QColor& colour);

}  // namespace tilewave
