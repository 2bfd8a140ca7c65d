#include "xr/openxr/graphics.hpp"
#include "xr/runtime.hpp"

// Last, because Xlib's macros break other headers.
#include <epoxy/glx.h>
#define XR_USE_PLATFORM_XLIB
#define XR_USE_GRAPHICS_API_OPENGL
#include <openxr/openxr_platform.h>

namespace umwelt::openxr {
namespace {

XrGraphicsBindingOpenGLXlibKHR current_binding() {
  XrGraphicsBindingOpenGLXlibKHR binding{XR_TYPE_GRAPHICS_BINDING_OPENGL_XLIB_KHR};
  binding.xDisplay = glXGetCurrentDisplay();
  binding.glxDrawable = glXGetCurrentDrawable();
  binding.glxContext = glXGetCurrentContext();
  if (binding.glxContext == nullptr) {
    throw NoHeadset("the window's OpenGL is not GLX",
                    "Run under X11 or XWayland, with DISPLAY set.");
  }

  std::array<int, 3> wanted{GLX_FBCONFIG_ID, 0, 0};
  glXQueryContext(binding.xDisplay, binding.glxContext, GLX_FBCONFIG_ID, &wanted[1]);
  int count = 0;
  GLXFBConfig* configs =
      glXChooseFBConfig(binding.xDisplay, DefaultScreen(binding.xDisplay), wanted.data(), &count);
  if (count > 0) {
    binding.glxFBConfig = configs[0];
    int visual = 0;
    glXGetFBConfigAttrib(binding.xDisplay, configs[0], GLX_VISUAL_ID, &visual);
    binding.visualid = static_cast<std::uint32_t>(visual);
  }
  XFree(static_cast<void*>(configs));
  return binding;
}

}  // namespace

Owned<XrSession> create_session(const System& system) {
  XrInstance instance = system.instance.get();
  // A runtime makes no session for a program that has not asked.
  XrGraphicsRequirementsOpenGLKHR requirements{XR_TYPE_GRAPHICS_REQUIREMENTS_OPENGL_KHR};
  constexpr const char* ask = "xrGetOpenGLGraphicsRequirementsKHR";
  check(ask, load<PFN_xrGetOpenGLGraphicsRequirementsKHR>(instance, ask)(instance, system.id,
                                                                         &requirements));

  const XrGraphicsBindingOpenGLXlibKHR binding = current_binding();
  const XrSessionCreateInfo info{XR_TYPE_SESSION_CREATE_INFO, &binding, 0, system.id};
  XrSession session = XR_NULL_HANDLE;
  if (const XrResult result = xrCreateSession(instance, &info, &session); XR_FAILED(result)) {
    throw NoHeadset("the OpenXR runtime refused a session (" + name_of(result) + ")",
                    "With two GPUs, run on the headset's: try DRI_PRIME=1 or prime-run.");
  }
  return {session, xrDestroySession};
}

std::vector<std::uint32_t> textures_of(XrSwapchain swapchain) {
  const auto images = enumerate(
      "xrEnumerateSwapchainImages", XrSwapchainImageOpenGLKHR{XR_TYPE_SWAPCHAIN_IMAGE_OPENGL_KHR},
      [&](std::uint32_t capacity, std::uint32_t* count, XrSwapchainImageOpenGLKHR* items) {
        return xrEnumerateSwapchainImages(swapchain, capacity, count,
                                          reinterpret_cast<XrSwapchainImageBaseHeader*>(items));
      });
  std::vector<std::uint32_t> textures(images.size());
  std::ranges::transform(images, textures.begin(), &XrSwapchainImageOpenGLKHR::image);
  return textures;
}

std::function<void()> context_restorer() {
  return [binding = current_binding()] {
    if (glXGetCurrentContext() != binding.glxContext ||
        glXGetCurrentDrawable() != binding.glxDrawable) {
      glXMakeCurrent(binding.xDisplay, binding.glxDrawable, binding.glxContext);
    }
    for (int kinds = 8; kinds > 0 && glGetError() != GL_NO_ERROR;) --kinds;
  };
}

}  // namespace umwelt::openxr
