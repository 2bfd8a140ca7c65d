#include "render/offscreen_context.hpp"

#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include <array>
#include <stdexcept>
#include <vector>

namespace umwelt {
namespace {

bool has_client_extension(const char* name) {
  return epoxy_has_egl_extension(EGL_NO_DISPLAY, name);
}

/// Each device, which Mesa lists with its software one last, then the surfaceless platform.
std::vector<EGLDisplay> candidate_displays() {
  std::vector<EGLDisplay> displays;
  if (!epoxy_has_egl() || !has_client_extension("EGL_EXT_platform_base")) return displays;
  if (has_client_extension("EGL_EXT_platform_device")) {
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    eglQueryDevicesEXT(devices.size(), devices.data(), &count);
    for (int i = 0; i < count; ++i) {
      displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
    }
  }
  if (has_client_extension("EGL_MESA_platform_surfaceless")) {
    displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  }
  return displays;
}

std::string gl_string(GLenum name) {
  const GLubyte* text = glGetString(name);
  return text == nullptr ? "unknown" : reinterpret_cast<const char*>(text);
}

}  // namespace

OffscreenContext::OffscreenContext() {
  for (EGLDisplay candidate : candidate_displays()) {
    if (open(candidate)) return;
  }
  throw std::runtime_error(
      "EGL offers no OpenGL 4.5 without a display: install your GPU's driver, or the packages "
      "libegl1, libegl-mesa0 and libgl1-mesa-dri to draw in software");
}

// The display stays initialised: EGL gives every context of a process the same one.
OffscreenContext::~OffscreenContext() {
  if (eglGetCurrentContext() == context_) {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  }
  eglDestroyContext(display_, context_);
}

bool OffscreenContext::open(void* display) {
  constexpr std::array<EGLint, 5> config_wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,
                                                EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
  constexpr std::array<EGLint, 7> context_wanted{EGL_CONTEXT_MAJOR_VERSION,
                                                 4,
                                                 EGL_CONTEXT_MINOR_VERSION,
                                                 5,
                                                 EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                                 EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                                 EGL_NONE};
  if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) {
    return false;
  }
  EGLint configs = 0;
  eglChooseConfig(display, config_wanted.data(), &config_, 1, &configs);
  if (configs == 0 || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) return false;
  context_ = eglCreateContext(display, config_, EGL_NO_CONTEXT, context_wanted.data());
  if (context_ == EGL_NO_CONTEXT) return false;
  if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
    eglDestroyContext(display, context_);
    return false;
  }
  display_ = display;
  return true;
}

std::string describe_gl() { return gl_string(GL_RENDERER) + ", OpenGL " + gl_string(GL_VERSION); }

bool is_software_gl() {
  const std::string renderer = gl_string(GL_RENDERER);
  return renderer.starts_with("llvmpipe") || renderer.starts_with("softpipe");
}

}  // namespace umwelt
