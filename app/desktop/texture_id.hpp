#pragma once
#include <imgui.h>

#include <bit>

#include "render/gl/objects.hpp"

// ImTextureID is a pointer in some versions of Dear ImGui, and an integer in others.
namespace umwelt {

inline ImTextureID imgui_id_of(const gl::Texture& texture) {
  return std::bit_cast<ImTextureID>(std::uint64_t{texture.name()});
}
inline GLuint gl_name_of(ImTextureID id) {
  return static_cast<GLuint>(std::bit_cast<std::uint64_t>(id));
}

}  // namespace umwelt
