#pragma once
#include <map>
#include <string>
#include <vector>

#include "sim/scene/sources.hpp"
#include "world/thing.hpp"

namespace umwelt {

/// Makes what a scene's things look like and are shaped like. Those written alike share one.
class Forms {
 public:
  explicit Forms(Sources& sources) : sources_(sources) {}

  /// For one entry of `things`: a thing with no id or mass, or one for each named node of a static
  /// model that has several. Each has its node's name, if any.
  const std::vector<Thing>& of(const Field& entry, bool is_static);

 private:
  Sources& sources_;
  std::map<std::string, std::vector<Thing>> made_;
  std::size_t triangles_ = 0;
};

/// What the keys `up` and `scale` do to a model.
Eigen::Affine3f scale_and_up(const Field& entry);

// These have no id or mass.
Thing form_of(Model model, Solid solid = Solid::mesh, std::string name = {});
Thing box_form(const Vec3& size, const Material& material);
/// About its own origin, and with the same mass.
Thing scaled(Thing thing, const Vec3& scale);

}  // namespace umwelt
