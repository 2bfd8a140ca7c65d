#pragma once
#include <cstddef>

#include "render/gl/objects.hpp"

namespace umwelt::gl {

/// Feeds the shader's input at `location` with `count` numbers from each `Vertex` of `buffer`,
/// starting `offset` bytes into it. Whatever their type, the shader gets floats.
template <class Vertex>
void set_attribute(const VertexArray& array, GLuint location, const Buffer& buffer, int count,
                   std::size_t offset, GLenum type = GL_FLOAT) {
  glVertexArrayVertexBuffer(array.name(), location, buffer.name(), 0, sizeof(Vertex));
  glVertexArrayAttribFormat(array.name(), location, count, type, GL_FALSE,
                            static_cast<GLuint>(offset));
  glEnableVertexArrayAttrib(array.name(), location);
}

/// Triangles that index some vertex array.
struct Triangles {
  Buffer indices;
  GLsizei count = 0;
};

template <class Range>
Triangles make_triangles(const Range& triangles) {
  return {make_buffer(triangles), static_cast<GLsizei>(triangles.size())};
}

}  // namespace umwelt::gl
