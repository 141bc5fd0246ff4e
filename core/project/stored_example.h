// A model's example in a project file: the bytes that compiled rules hold, in Base64.
#pragma once

#include <string>

#include "core/engine/examples/example.h"
#include "core/files/json_field.h"

namespace tilewave {

std::string storedExampleOf(const Example& example);

/// Throws InputError and Cancelled.
std::shared_ptr<const Example> readStoredExample(const JsonField& field, std::size_t tileCount,
                                                 const Job& job);

}  // namespace tilewave
