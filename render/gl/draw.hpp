#pragma once
#include <cstdint>

#include "render/gl/vertex_layout.hpp"

// Every draw call of the renderer is one of these, and so is counted.
namespace umwelt::gl {

struct Tally {
  std::int64_t draw_calls = 0;
  std::int64_t triangles = 0;
  std::int64_t posed_vertices = 0;
};

/// Of all that this thread has drawn, as a context is a thread's.
Tally& tally();

/// As glMultiDrawElementsIndirect reads it.
struct DrawCommand {
  GLuint index_count = 0;
  GLuint instance_count = 0;
  GLuint first_index = 0;
  GLint first_vertex = 0;
  GLuint first_instance = 0;
};

void draw(const VertexArray& array, const Triangles& triangles, GLsizei instances = 1);
/// In one call, with the array's own indices. `held` holds `commands`, from its `first` on.
void draw(const VertexArray& array, std::span<const DrawCommand> commands, const Buffer& held,
          std::size_t first = 0);
/// With no indices: each three vertices are a triangle.
void draw_vertices(const VertexArray& array, GLint first, GLsizei count);
/// Each is a strip of four vertices.
void draw_quads(const VertexArray& array, GLsizei instances);

}  // namespace umwelt::gl
