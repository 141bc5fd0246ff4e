// The application's palette. Qt 6.4 does not follow every desktop's dark mode, so it is a choice.
#pragma once

#include <cstdint>

namespace tilewave {

enum class Theme : std::uint8_t { System, Light, Dark };

void applyTheme(Theme theme);

}  // namespace tilewave
