// An example as bytes, as compiled rules and projects hold it. docs/runtime.md has the layout.
#pragma once

#include "core/engine/examples/example_data.h"
#include "core/runtime/byte_stream.h"

namespace tilewave {

void writeExample(ByteWriter& out, const ExampleData& data);

/// Reads an example of rules that have that many tiles. Throws runtime::Error.
ExampleData readExample(ByteReader& in, std::size_t tileCount);

}  // namespace tilewave
