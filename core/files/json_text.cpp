#include "core/files/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace tilewave {
namespace {

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
    std::string text;
    for (const std::string& item : items) text.append(text.empty() ? "" : separator).append(item);
    return text;
}

std::vector<std::string> textsOf(const JsonMembers& members) {
    std::vector<std::string> texts;
    for (const auto& [key, value] : members)
        texts.emplace_back("\"").append(key).append("\": ").append(value);
    return texts;
}

}  // namespace

std::string jsonString(const QString& text) {
    const QByteArray list = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return list.sliced(1, list.size() - 2).toStdString();
}

std::string jsonNumber(double number) {
    return QString::number(number, 'g', QLocale::FloatingPointShortest).toStdString();
}

std::string jsonColour(unsigned argb) {
    return jsonString(QString::asprintf("#%08x", argb));
}

std::string jsonFlag(bool flag) {
    return flag ? "true" : "false";
}

std::string jsonObject(const JsonMembers& members) {
    return '{' + joined(textsOf(members), ", ") + '}';
}

std::string jsonList(const std::vector<std::string>& items) {
    return '[' + joined(items, ",") + ']';
}

std::string jsonLines(const std::vector<std::string>& items) {
    return items.empty() ? "[]" : std::string("[\n  ").append(joined(items, ",\n  ")).append("]");
}

std::string jsonSections(const JsonMembers& members) {
    return joined(textsOf(members), ",\n ");
}

}  // namespace tilewave
