#pragma once
#include <string>

namespace umwelt {

/// An OpenGL 4.5 core context that needs no display. It is current on the thread that made it,
/// and must outlive all that was made in it.
class OffscreenContext {
 public:
  /// Takes a GPU if one answers, else Mesa's software renderer.
  /// Throws std::runtime_error, saying what is missing.
  OffscreenContext();
  OffscreenContext(const OffscreenContext&) = delete;
  OffscreenContext& operator=(const OffscreenContext&) = delete;
  ~OffscreenContext();

  /// The EGLDisplay, EGLConfig and EGLContext.
  [[nodiscard]] void* display() const { return display_; }
  [[nodiscard]] void* config() const { return config_; }
  [[nodiscard]] void* context() const { return context_; }

 private:
  bool open(void* display);

  void* display_ = nullptr;
  void* config_ = nullptr;
  void* context_ = nullptr;
};

/// The current context's renderer and version, as in "llvmpipe (LLVM 15.0.6), OpenGL 4.5 ...".
std::string describe_gl();
/// Whether the current context draws on the processor.
bool is_software_gl();

}  // namespace umwelt
