#pragma once
#include "render/gl/objects.hpp"

namespace umwelt::gl {

inline void delete_sampler(GLuint name) { glDeleteSamplers(1, &name); }
using Sampler = Object<delete_sampler>;

/// Reads the nearest texel as it is stored, whatever the texture itself is set to do.
inline Sampler make_nearest_sampler() {
  GLuint name = 0;
  glCreateSamplers(1, &name);
  glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glSamplerParameteri(name, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glSamplerParameteri(name, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return Sampler(name);
}

}  // namespace umwelt::gl
