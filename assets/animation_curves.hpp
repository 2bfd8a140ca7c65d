#pragma once
#include <cstdint>

#include "assets/animation.hpp"

namespace umwelt {

/// The keys of one node's translation, rotation or scale.
struct AnimationCurve {
  enum class Property : std::uint8_t { translation, rotation, scale };
  enum class Between : std::uint8_t { step, linear, cubic };

  int node = no_node;
  Property property = Property::translation;
  Between between = Between::linear;
  std::vector<double> times_s;
  /// One a key, as x y z or x y z w. A cubic key has three: slope in, value and slope out.
  std::vector<Eigen::Vector4f> values;
};

/// Evenly, and as densely as the densest curve or more. Throws InputError.
Animation sample_curves(Rig rig, const std::vector<AnimationCurve>& curves, const Origin& origin);

/// Which of a file's animations has that name; the first if it is empty. Throws InputError.
std::size_t choose_animation(const std::vector<std::string>& names, const std::string& name,
                             const Origin& origin);

Animation read_gltf_animation(const std::filesystem::path& file, const std::string& name);
Animation read_fbx_animation(const std::filesystem::path& file, const std::string& name);

}  // namespace umwelt
