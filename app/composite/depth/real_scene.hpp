#pragma once
#include <filesystem>
#include <span>

#include "app/composite/depth/depth_view.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// Whether it stands for something that stood still in the footage: `footage`, or a part of it.
bool is_of_footage(const Thing& thing);
/// What of that kind is just above a point of the ground; null if nothing.
const Thing* footage_over(const Vec3& ground, std::span<const ThingState> things);
/// Whether `scene_from_depth` may give a thing or a person of this name.
bool depth_may_show(std::string_view name);

/// Builds the room that the views saw, saves it as `model`, and gives the text of a scene file that
/// has it and the people who pass through. `scale` is the real length of the scene's metre.
std::string scene_from_depth(std::span<const DepthView> views, float scale,
                             const std::filesystem::path& model);

}  // namespace umwelt
