#pragma once
#include <epoxy/gl.h>

#include <span>
#include <utility>

// Owners of OpenGL objects. Each must be made and destroyed while its context is current.
namespace umwelt::gl {

/// Owns an object's name. It moves but does not copy; by default it is 0 and owns nothing.
template <void (*destroy)(GLuint)>
class Object {
 public:
  Object() = default;
  explicit Object(GLuint name) : name_(name) {}
  Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~Object() {
    if (name_ != 0) destroy(name_);
  }

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

void delete_texture(GLuint name);
void delete_framebuffer(GLuint name);
void delete_buffer(GLuint name);
void delete_vertex_array(GLuint name);

using Texture = Object<delete_texture>;
using Framebuffer = Object<delete_framebuffer>;
using Buffer = Object<delete_buffer>;
using VertexArray = Object<delete_vertex_array>;

/// Filtered linearly and clamped at its edges. `format` is sized, as GL_SRGB8_ALPHA8 is.
Texture make_texture(GLenum format, int width, int height, int levels = 1);
Texture make_multisampled_texture(GLenum format, int width, int height, int samples);
/// Draws into textures that it does not own; either may be 0. Throws if the driver refuses them.
Framebuffer make_framebuffer(GLuint colour_texture, GLuint depth_texture = 0);
VertexArray make_vertex_array();

/// `data` may be null. The content can be replaced later, but not the size.
Buffer make_buffer(std::size_t size_bytes, const void* data = nullptr);
template <class Range>
  requires requires(const Range& range) { std::span(range); }
Buffer make_buffer(const Range& items) {
  return make_buffer(std::span(items).size_bytes(), std::span(items).data());
}

}  // namespace umwelt::gl
