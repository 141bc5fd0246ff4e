// Writes JSON with its members in the order given, which QJsonDocument cannot.
#pragma once

#include <string>
#include <vector>

#include <QString>

namespace tilewave {

/// Keys, and values that are already JSON.
using JsonMembers = std::vector<std::pair<std::string_view, std::string>>;

/// The text, escaped and in quotes.
std::string jsonString(const QString& text);

/// The shortest text that reads back as the same number.
std::string jsonNumber(double number);

std::string jsonFlag(bool flag);

/// "#aarrggbb"
std::string jsonColour(unsigned argb);

/// An object or a list on one line.
std::string jsonObject(const JsonMembers& members);
std::string jsonList(const std::vector<std::string>& items);

std::string jsonStrings(const std::vector<std::string>& texts);

template <typename Numbers>
std::string jsonIntegers(const Numbers& numbers) {
    std::vector<std::string> words;
    words.reserve(std::size(numbers));
    for (const auto number : numbers) words.push_back(std::to_string(int(number)));
    return jsonList(words);
}

/// A list with one item on each line.
std::string jsonLines(const std::vector<std::string>& items);

/// One item a line, each as the JSON that `write` returns for it.
template <typename Items, typename Write>
std::string jsonLines(const Items& items, const Write& write) {
    std::vector<std::string> lines;
    for (const auto& item : items) lines.push_back(write(item));
    return jsonLines(lines);
}

/// The members of a file's outer object, one a line, with no braces.
std::string jsonSections(const JsonMembers& members);

}  // namespace tilewave
