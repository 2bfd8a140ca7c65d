#include "render/gl/mesh_pool.hpp"

#include <algorithm>

namespace umwelt::gl {

Heap::Heap(std::size_t item_bytes) : item_bytes_(item_bytes) {
  GLuint name = 0;
  glCreateBuffers(1, &name);
  buffer_ = Buffer(name);
}

std::size_t Heap::add(const void* items, std::size_t count) {
  if (count == 0) return 0;
  const auto fits = [&](const auto& gap) { return gap.second >= count; };
  if (std::ranges::none_of(gaps_, fits)) grow_by(std::max({count, capacity_, std::size_t{65'536}}));
  const auto [first, length] = *std::ranges::find_if(gaps_, fits);
  gaps_.erase(first);
  if (length > count) gaps_[first + count] = length - count;
  glNamedBufferSubData(buffer_.name(), static_cast<GLintptr>(first * item_bytes_),
                       static_cast<GLsizeiptr>(count * item_bytes_), items);
  return first;
}

void Heap::remove(std::size_t first, std::size_t count) {
  if (count == 0) return;
  if (const auto after = gaps_.extract(first + count)) count += after.mapped();
  const auto gap = gaps_.emplace(first, count).first;
  if (gap == gaps_.begin()) return;
  if (auto& [begin, length] = *std::prev(gap); begin + length == first) {
    length += count;
    gaps_.erase(gap);
  }
}

void Heap::grow_by(std::size_t count) {
  const auto held_bytes = static_cast<GLsizeiptr>(capacity_ * item_bytes_);
  const Buffer held = make_buffer(held_bytes);
  if (held_bytes > 0) glCopyNamedBufferSubData(buffer_.name(), held.name(), 0, 0, held_bytes);
  glNamedBufferData(buffer_.name(), static_cast<GLsizeiptr>((capacity_ + count) * item_bytes_),
                    nullptr, GL_STATIC_DRAW);
  if (held_bytes > 0) glCopyNamedBufferSubData(held.name(), buffer_.name(), 0, 0, held_bytes);
  remove(std::exchange(capacity_, capacity_ + count), count);
}

}  // namespace umwelt::gl
