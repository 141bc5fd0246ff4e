// A value in a JSON file that knows where it is, so that asking it for the wrong kind of thing
// throws an InputError that names the file and the field.
#pragma once

#include <functional>
#include <vector>

#include <QJsonValue>
#include <QRgb>
#include <QStringList>

#include "core/engine/grid/lattice.h"

namespace tilewave {

inline constexpr qint64 maxJsonBytes = qint64(512) << 20U;

class JsonField {
public:
    /// Reads a file, and returns its root object.
    static JsonField read(const QString& path);
    /// Parses UTF-8 text, and returns its root object. `path` is named in errors.
    static JsonField parse(const QByteArray& bytes, const QString& path);

    /// A member of an object. One that is not there throws only when its value is asked for.
    JsonField operator[](QStringView key) const;
    bool exists() const { return !value_.isUndefined(); }
    bool isNumber() const { return value_.isDouble(); }
    bool equals(const QJsonValue& value) const { return value_ == value; }

    /// A copy in which `change` has been applied to each text, at any depth, under one of the keys.
    JsonField withTexts(const QStringList& keys,
                        const std::function<QString(const QString&)>& change) const;

    /// Throws unless this is a document of that format, in that version or an older one.
    void requireFormat(const QString& format, int version) const;

    const QString& path() const { return path_; }
    /// Such as "tiles[2].name".
    const QString& name() const { return name_; }

    QString text() const;
    bool flag() const;
    QRgb colour() const;
    double number(double least, double most) const;
    int integer(int least, int most) const;
    std::vector<JsonField> items() const;
    /// Like items(), but empty if the field is missing.
    std::vector<JsonField> itemsIfAny() const {
        return exists() ? items() : std::vector<JsonField>();
    }
    std::vector<JsonField> items(qsizetype count) const;
    /// The keys of an object, which has none if the field is missing.
    QStringList keysIfAny() const;
    /// A list of texts, which is empty if the field is missing.
    std::vector<std::string> stringsIfAny() const;

    /// A list of exactly `count` integers. Far quicker than items().
    std::vector<int> integers(qsizetype count, int least, int most) const;

    std::vector<int> integers(int least, int most) const;

    /// The position of the field's text among `names`.
    int oneOf(const QStringList& names) const;

    /// Returns `*lookUp(text())`, or calls reject(expected) if the look-up finds nothing.
    template <typename LookUp>
    auto named(const LookUp& lookUp, const QString& expected) const {
        const auto value = lookUp(text());
        if (!value) reject(expected);
        return *value;
    }

    /// A 64-bit number written as a string, since JSON's numbers cannot hold them all.
    quint64 longNumber() const;

    /// `expected` completes the sentence "It should be ...".
    [[noreturn]] void reject(const QString& expected) const;

private:
    JsonField(QString path, QString name, QJsonValue value)
        : path_(std::move(path)), name_(std::move(name)), value_(std::move(value)) {}

    JsonField item(qsizetype position, const QJsonValue& value) const;
    QJsonArray list(qsizetype count) const;

    QString path_;
    QString name_;
    QJsonValue value_;
};

/// The object's "width", "height" and any "depth", within the limits of a map.
Extent readSize(const JsonField& object);

}  // namespace tilewave
