#pragma once
#include "render/gl/objects.hpp"

namespace umwelt::gl {

/// A buffer that is filled afresh for each draw, and that takes any size.
class Stream {
 public:
  Stream() {
    GLuint name = 0;
    glCreateBuffers(1, &name);
    buffer_ = Buffer(name);
  }

  /// It gets new memory, so that no draw that is still reading the old has to be waited for.
  template <class Range>
  void fill(const Range& items) {
    glNamedBufferData(buffer_.name(), static_cast<GLsizeiptr>(std::span(items).size_bytes()),
                      std::span(items).data(), GL_STREAM_DRAW);
  }
  [[nodiscard]] const Buffer& buffer() const { return buffer_; }

 private:
  Buffer buffer_;
};

}  // namespace umwelt::gl
