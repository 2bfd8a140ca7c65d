#include "render/gl/objects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace umwelt::gl {

void delete_texture(GLuint name) { glDeleteTextures(1, &name); }
void delete_framebuffer(GLuint name) { glDeleteFramebuffers(1, &name); }
void delete_buffer(GLuint name) { glDeleteBuffers(1, &name); }
void delete_vertex_array(GLuint name) { glDeleteVertexArrays(1, &name); }

Texture make_texture(GLenum format, int width, int height, int levels) {
  GLuint name = 0;
  glCreateTextures(GL_TEXTURE_2D, 1, &name);
  glTextureStorage2D(name, levels, format, width, height);
  glTextureParameteri(name, GL_TEXTURE_MIN_FILTER,
                      levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
  glTextureParameteri(name, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTextureParameteri(name, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return Texture(name);
}

Texture make_multisampled_texture(GLenum format, int width, int height, int samples) {
  GLuint name = 0;
  glCreateTextures(GL_TEXTURE_2D_MULTISAMPLE, 1, &name);
  glTextureStorage2DMultisample(name, samples, format, width, height, GL_TRUE);
  return Texture(name);
}

Framebuffer make_framebuffer(GLuint colour_texture, GLuint depth_texture) {
  GLuint name = 0;
  glCreateFramebuffers(1, &name);
  Framebuffer framebuffer(name);
  glNamedFramebufferTexture(name, GL_COLOR_ATTACHMENT0, colour_texture, 0);
  glNamedFramebufferTexture(name, GL_DEPTH_ATTACHMENT, depth_texture, 0);
  const GLenum status = glCheckNamedFramebufferStatus(name, GL_DRAW_FRAMEBUFFER);
  if (status != GL_FRAMEBUFFER_COMPLETE) {
    throw std::runtime_error(fmt::format("OpenGL refused a framebuffer (status {:#x})", status));
  }
  return framebuffer;
}

VertexArray make_vertex_array() {
  GLuint name = 0;
  glCreateVertexArrays(1, &name);
  return VertexArray(name);
}

Buffer make_buffer(std::size_t size_bytes, const void* data) {
  GLuint name = 0;
  glCreateBuffers(1, &name);
  // OpenGL has no empty buffers.
  glNamedBufferStorage(name, static_cast<GLsizeiptr>(std::max<std::size_t>(size_bytes, 4)),
                       size_bytes == 0 ? nullptr : data, GL_DYNAMIC_STORAGE_BIT);
  return Buffer(name);
}

}  // namespace umwelt::gl
