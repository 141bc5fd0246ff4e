// Writes JSON with its members in the order given, which QJsonDocument cannot.
#pragma once

#include <string>
#include <vector>

#include <QString>

namespace tilewave {

/// Keys, and values that are already JSON.
using JsonMembers = std::vector<std::pair<std::string_view, std::string>>;

/// With its quotes.
std::string jsonString(const QString& text);

/// The shortest text that reads back as the same number.
std::string jsonNumber(double number);

std::string jsonFlag(bool flag);

/// "#aarrggbb"
std::string jsonColour(unsigned argb);

/// On one line.
std::string jsonObject(const JsonMembers& members);
std::string jsonList(const std::vector<std::string>& items);

/// One item a line.
std::string jsonLines(const std::vector<std::string>& items);

/// The members of a file's outer object, one a line, with no braces.
std::string jsonSections(const JsonMembers& members);

}  // namespace tilewave
