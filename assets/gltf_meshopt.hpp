#pragma once
#include <tiny_gltf.h>

#include <optional>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace umwelt {

constexpr const char* meshopt_extension = "EXT_meshopt_compression";

/// A compressed file declares buffers that it does not hold, and tinygltf refuses those. This is
/// the glTF or GLB file with a few bytes in their place; nothing if it needs no change.
std::optional<std::string> with_stub_buffers(std::string_view file);

/// Gives each compressed buffer view a new buffer with its plain bytes. Throws InputError.
void expand_meshopt_views(tinygltf::Model& gltf, const Origin& origin);

}  // namespace umwelt
