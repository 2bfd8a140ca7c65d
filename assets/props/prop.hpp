#pragma once
#include <cstdint>
#include <filesystem>

#include "assets/field.hpp"
#include "assets/model.hpp"

namespace umwelt {

/// A model described in YAML as a few rounded shapes. All functions here throw InputError.
struct Prop {
  /// The simple shape that fills its bounds well enough for physics, if any does.
  enum class Solid : std::uint8_t { mesh, box, sphere, cylinder };

  Model model;
  Solid solid = Solid::mesh;
};

Prop make_prop(const Field& description);
Prop read_prop(const std::filesystem::path& file);
/// One of assets/data/props.
Prop shipped_prop(const Field& name);

/// Whether a scene's `prop` is a path, and not a shipped prop's name.
bool names_prop_file(const Field& name);

}  // namespace umwelt
