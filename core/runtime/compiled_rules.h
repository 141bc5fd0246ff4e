// The .twrules format, as docs/runtime.md describes it: a model and the settings to generate with.
#pragma once

#include <span>
#include <string>

#include "core/engine/map/settings.h"
#include "core/engine/rules/model.h"
#include "core/runtime/compiled_design.h"

namespace tilewave {

inline constexpr std::uintmax_t maxCompiledBytes = std::uintmax_t(1) << 30U;

struct CompiledRules {
    Model model;
    Settings settings{};
    CompiledDesign design{};
};

std::string encodeRules(const Model& model, const Settings& settings,
                        const CompiledDesign& design = {});

/// Throws runtime::Error.
CompiledRules decodeRules(std::span<const std::byte> bytes);

/// Whether the size is within every limit for these rules.
bool canFill(const Model& model, Extent size);

}  // namespace tilewave
