#pragma once
#include <array>
#include <span>
#include <vector>

#include "render/projection.hpp"
#include "world/snapshot.hpp"

// Contact shadows. Whatever moves is taken for a few rounded boxes, which keep the surrounding
// light from the surfaces next to them.
namespace umwelt {

/// All that lies within `radius_m` of a box.
struct Occluder {
  EntityId owner = EntityId::none;
  Transform world_from_box;
  Vec3 half_size_m = Vec3::Zero();
  float radius_m = 0;
};

/// One that is about the size and shape of a surface, in its frame, and has no owner.
Occluder fit_occluder(const Mesh& mesh);
void add_occluders(const PersonState& person, std::vector<Occluder>& occluders);

/// How many darken one surface at most.
constexpr int occluder_slots = 10;

/// Those that darken a surface. They stay the frame's.
class OccluderSet {
 public:
  [[nodiscard]] std::span<const Occluder* const> all() const { return {members_.data(), count_}; }
  [[nodiscard]] bool is_full() const { return count_ == members_.size(); }
  [[nodiscard]] bool has_any_of(EntityId owner) const;

  void add(const Occluder& occluder) { members_.at(count_++) = &occluder; }
  /// False, with no change, if there is no room for all.
  bool take_in(const OccluderSet& others);
  /// For the program in use, which includes occlusion.glsl.
  void set_uniforms() const;

 private:
  std::array<const Occluder*, occluder_slots> members_{};
  std::size_t count_ = 0;
};

/// A frame's occluders, by how large they look to a viewer, whose own unseen body darkens nothing.
class OccluderRanking {
 public:
  void rank(std::span<const Occluder> occluders, const Vec3& eye, EntityId viewer);
  /// The largest within reach of `receiver`, whose bounds are given. Nothing darkens itself.
  [[nodiscard]] OccluderSet around(EntityId receiver, const Box& bounds) const;

 private:
  struct Ranked {
    const Occluder* occluder;
    Box box;
    float apparent_size;
  };
  std::vector<Ranked> ranked_;
};

}  // namespace umwelt
