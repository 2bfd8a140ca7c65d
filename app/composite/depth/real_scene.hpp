#pragma once
#include <filesystem>
#include <span>

#include "app/composite/depth/depth_view.hpp"

namespace umwelt {

/// The thing that stands for all that stood still in the footage. Its parts are `footage/1` and on.
constexpr std::string_view footage_thing = "footage";

/// Builds the room that the views saw, saves it as `model`, and gives the text of a scene file that
/// has it and the people who pass through. `scale` is the real length of the scene's metre.
std::string scene_from_depth(std::span<const DepthView> views, float scale,
                             const std::filesystem::path& model);

}  // namespace umwelt
