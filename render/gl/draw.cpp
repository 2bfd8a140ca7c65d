#include "render/gl/draw.hpp"

namespace umwelt::gl {
namespace {

void begin_call(const VertexArray& array, std::int64_t triangles) {
  ++tally().draw_calls;
  tally().triangles += triangles;
  glBindVertexArray(array.name());
}

}  // namespace

Tally& tally() {
  thread_local Tally sums;
  return sums;
}

void draw(const VertexArray& array, const Triangles& triangles, GLsizei instances) {
  if (triangles.count == 0 || instances == 0) return;
  begin_call(array, std::int64_t{triangles.count} * instances);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, triangles.indices.name());
  glDrawElementsInstanced(GL_TRIANGLES, 3 * triangles.count, GL_UNSIGNED_INT, nullptr, instances);
}

void draw(const VertexArray& array, std::span<const DrawCommand> commands, const Buffer& held,
          std::size_t first) {
  if (commands.empty()) return;
  std::int64_t triangles = 0;
  for (const DrawCommand& one : commands)
    triangles += std::int64_t{one.index_count / 3} * one.instance_count;
  begin_call(array, triangles);
  glBindBuffer(GL_DRAW_INDIRECT_BUFFER, held.name());
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
  const auto* offset = reinterpret_cast<const void*>(first * sizeof(DrawCommand));
  glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, offset,
                              static_cast<GLsizei>(commands.size()), 0);
  glBindBuffer(GL_DRAW_INDIRECT_BUFFER, 0);
}

void draw_vertices(const VertexArray& array, GLint first, GLsizei count) {
  begin_call(array, count / 3);
  glDrawArrays(GL_TRIANGLES, first, count);
}

void draw_quads(const VertexArray& array, GLsizei instances) {
  if (instances == 0) return;
  begin_call(array, std::int64_t{2} * instances);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, instances);
}

}  // namespace umwelt::gl
