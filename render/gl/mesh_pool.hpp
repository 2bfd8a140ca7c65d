#pragma once
#include <map>
#include <memory>

#include "core/mesh.hpp"
#include "render/gl/objects.hpp"

namespace umwelt::gl {

/// A buffer that is let out in pieces. It grows under one name, so a vertex array stays true to it.
class Heap {
 public:
  explicit Heap(std::size_t item_bytes);

  /// Gives the place of the first.
  std::size_t add(const void* items, std::size_t count);
  void remove(std::size_t first, std::size_t count);
  [[nodiscard]] const Buffer& buffer() const { return buffer_; }

 private:
  void grow_by(std::size_t count);

  std::size_t item_bytes_;
  std::size_t capacity_ = 0;
  Buffer buffer_;
  std::map<std::size_t, std::size_t> gaps_;  ///< The length of each, by where it begins.
};

/// Many meshes in one buffer of vertices and one of triangles, so that one call draws any of them.
template <class Vertex>
class MeshPool {
 public:
  struct Place {
    GLint first_vertex;
    GLuint first_triangle;
  };
  /// The mesh stays for as long as this does, and the pool must outlast it.
  using Lease = std::shared_ptr<const Place>;

  Lease add(std::span<const Vertex> vertices, std::span<const Triangle> triangles) {
    const Place place{static_cast<GLint>(vertices_.add(vertices.data(), vertices.size())),
                      static_cast<GLuint>(triangles_.add(triangles.data(), triangles.size()))};
    return {new Place(place),
            [this, counts = std::pair(vertices.size(), triangles.size())](const Place* left) {
              vertices_.remove(left->first_vertex, counts.first);
              triangles_.remove(left->first_triangle, counts.second);
              delete left;
            }};
  }
  [[nodiscard]] const Buffer& vertices() const { return vertices_.buffer(); }
  [[nodiscard]] const Buffer& triangles() const { return triangles_.buffer(); }

 private:
  Heap vertices_{sizeof(Vertex)};
  Heap triangles_{sizeof(Triangle)};
};

}  // namespace umwelt::gl
