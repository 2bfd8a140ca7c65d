#pragma once
#include <functional>

#include "xr/openxr/calls.hpp"

// All that ties a session to one platform's OpenGL.
namespace umwelt::openxr {

/// A session that shows what the current context draws. Throws NoHeadset if it is refused.
Owned<XrSession> create_session(const System& system);

/// The GL names of a swapchain's textures.
std::vector<std::uint32_t> textures_of(XrSwapchain swapchain);

/// Gives a function that makes the present context current again and clears its errors: SteamVR
/// has been known to switch it, and to leave some behind.
std::function<void()> context_restorer();

}  // namespace umwelt::openxr
