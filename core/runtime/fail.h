// fail("... {} ...", value) throws a runtime::Error with each value in the place of a "{}". It uses
// fmt, except in a game that builds this library from source and has no fmt installed.
#pragma once

#include <tilewave/runtime.h>

#ifdef TILEWAVE_HAS_FMT
#include <fmt/format.h>
#else
#include <sstream>
#endif

namespace tilewave {

template <typename... Values>
[[noreturn]] void fail(std::string_view text, const Values&... values) {
#ifdef TILEWAVE_HAS_FMT
    throw runtime::Error(fmt::format(fmt::runtime(text), values...));
#else
    std::ostringstream out;
    ((out << text.substr(0, text.find("{}")) << values, text.remove_prefix(text.find("{}") + 2)),
     ...);
    throw runtime::Error(out.str().append(text));
#endif
}

}  // namespace tilewave
