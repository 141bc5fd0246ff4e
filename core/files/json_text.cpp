#include "core/files/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tilewave {
namespace {

std::vector<std::string> textsOf(const JsonMembers& members) {
    std::vector<std::string> texts;
    for (const auto& [key, value] : members) texts.push_back(fmt::format("\"{}\": {}", key, value));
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
    return fmt::format("\"#{:08x}\"", argb);
}

std::string jsonFlag(bool flag) {
    return flag ? "true" : "false";
}

std::string jsonObject(const JsonMembers& members) {
    return fmt::format("{{{}}}", fmt::join(textsOf(members), ", "));
}

std::string jsonList(const std::vector<std::string>& items) {
    return fmt::format("[{}]", fmt::join(items, ","));
}

std::string jsonLines(const std::vector<std::string>& items) {
    return items.empty() ? "[]" : fmt::format("[\n  {}]", fmt::join(items, ",\n  "));
}

std::string jsonSections(const JsonMembers& members) {
    return fmt::to_string(fmt::join(textsOf(members), ",\n "));
}

std::string jsonStrings(const std::vector<std::string>& texts) {
    std::vector<std::string> items;
    for (const std::string& text : texts) items.push_back(jsonString(QString::fromStdString(text)));
    return jsonList(items);
}

}  // namespace tilewave
