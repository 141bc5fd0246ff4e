#include "core/files/json_field.h"

#include <climits>

#include <QColor>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/files/input_file.h"
#include "core/files/size_limits.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

bool isIntegerWithin(const QJsonValue& value, int least, int most) {
    const qint64 number = value.toInteger(qint64(least) - 1);
    return number >= least && number <= most;
}

QJsonValue withChangedTexts(const QJsonValue& value, bool isWanted, const QStringList& keys,
                            const std::function<QString(const QString&)>& change) {
    if (value.isString() && isWanted) return change(value.toString());
    if (value.isArray()) {
        QJsonArray items;
        for (const auto& item : value.toArray())
            items << withChangedTexts(item, isWanted, keys, change);
        return items;
    }
    if (!value.isObject()) return value;
    QJsonObject members = value.toObject();
    for (const QString& key : members.keys())
        members[key] = withChangedTexts(members.value(key), keys.contains(key), keys, change);
    return members;
}

}  // namespace

JsonField JsonField::read(const QString& path) {
    return parse(readText(path, maxJsonBytes).toUtf8(), path);
}

JsonField JsonField::parse(const QByteArray& bytes, const QString& path) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError)
        throw InputError({path, bytes.left(error.offset).count('\n') + 1},
                         Text::tr("The JSON is malformed: %1.").arg(error.errorString()),
                         Text::tr("Correct it in a text editor, or write the file again."));
    return {path, {}, document.object()};
}

JsonField JsonField::operator[](QStringView key) const {
    if (!value_.isObject()) reject(Text::tr("an object"));
    return {path_, name_.isEmpty() ? key.toString() : name_ + u'.' + key.toString(), value_[key]};
}

JsonField JsonField::withTexts(const QStringList& keys,
                               const std::function<QString(const QString&)>& change) const {
    return {path_, name_, withChangedTexts(value_, false, keys, change)};
}

void JsonField::requireFormat(const QString& format, int version) const {
    if (!(*this)[u"format"].equals(format))
        throw InputError({path_}, Text::tr("This is not a %1 file.").arg(format),
                         Text::tr("Name one that Tilewave wrote."));
    if ((*this)[u"version"].integer(1, INT_MAX) > version)
        throw InputError(
            {path_},
            Text::tr("The file is from a newer version of Tilewave, and was left as it is."),
            Text::tr("Update Tilewave to open it."));
}

QRgb JsonField::colour() const {
    const QColor colour = QColor::fromString(text());
    if (!colour.isValid()) reject(Text::tr("a colour such as \"#7cc35a\""));
    return colour.rgba();
}

QString JsonField::text() const {
    if (!value_.isString()) reject(Text::tr("a string"));
    return value_.toString();
}

bool JsonField::flag() const {
    if (!value_.isBool()) reject(Text::tr("true or false"));
    return value_.toBool();
}

double JsonField::number(double least, double most) const {
    const double number = value_.toDouble();
    if (!value_.isDouble() || number < least || number > most)
        reject(Text::tr("a number from %1 to %2").arg(least).arg(most));
    return number;
}

int JsonField::oneOf(const QStringList& names) const {
    const qsizetype position = names.indexOf(value_.toString());
    if (position < 0) reject(Text::tr("one of %1").arg(names.join(u", ")));
    return int(position);
}

std::vector<int> JsonField::integers(int least, int most) const {
    if (!value_.isArray()) reject(Text::tr("a list"));
    return integers(value_.toArray().size(), least, most);
}

int JsonField::integer(int least, int most) const {
    if (!isIntegerWithin(value_, least, most))
        reject(Text::tr("a whole number from %1 to %2").arg(least).arg(most));
    return value_.toInt();
}

std::vector<JsonField> JsonField::items() const {
    if (!value_.isArray()) reject(Text::tr("a list"));
    return items(value_.toArray().size());
}

std::vector<JsonField> JsonField::items(qsizetype count) const {
    const QJsonArray values = list(count);
    std::vector<JsonField> fields;
    fields.reserve(count);
    for (qsizetype i = 0; i < count; ++i) fields.push_back(item(i, values[i]));
    return fields;
}

std::vector<int> JsonField::integers(qsizetype count, int least, int most) const {
    const QJsonArray values = list(count);
    std::vector<int> numbers(count);
    for (qsizetype i = 0; i < count; ++i) {
        const QJsonValue value = values[i];
        numbers[i] = isIntegerWithin(value, least, most) ? value.toInt()
                                                         : item(i, value).integer(least, most);
    }
    return numbers;
}

quint64 JsonField::longNumber() const {
    bool isNumber = false;
    const quint64 number = value_.toString().toULongLong(&isNumber);
    if (!isNumber) reject(Text::tr("a whole number in quotes, such as \"7\""));
    return number;
}

void JsonField::reject(const QString& expected) const {
    throw InputError(
        {path_},
        (exists() ? Text::tr("\"%1\" is wrong.") : Text::tr("\"%1\" is missing.")).arg(name_),
        Text::tr("It should be %1.").arg(expected));
}

JsonField JsonField::item(qsizetype position, const QJsonValue& value) const {
    return {path_, name_ + u'[' + QString::number(position) + u']', value};
}

QJsonArray JsonField::list(qsizetype count) const {
    QJsonArray values = value_.toArray();
    if (!value_.isArray() || values.size() != count) reject(Text::tr("a list of %1").arg(count));
    return values;
}

Extent readSize(const JsonField& object) {
    const Extent size{object[u"width"].integer(1, maxSide), object[u"height"].integer(1, maxSide),
                      object[u"depth"].exists() ? object[u"depth"].integer(1, maxSide) : 1};
    requireValidSize(size, object.path());
    return size;
}

QStringList JsonField::keysIfAny() const {
    return value_.toObject().keys();
}

std::vector<std::string> JsonField::stringsIfAny() const {
    std::vector<std::string> texts;
    for (const JsonField& text : itemsIfAny()) texts.push_back(text.text().toStdString());
    return texts;
}

}  // namespace tilewave
