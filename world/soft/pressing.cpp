#include "world/soft/pressing.hpp"

#include <utility>

#include "world/soft/strain.hpp"

namespace umwelt {
namespace {

/// Dented by this share of its radius, the ball has been crushed solid.
constexpr float crushed = 0.7f;
constexpr float crushed_stiffness_npm = 50'000;

constexpr int most_sweeps = 16;
/// A dent is right when it is within this share of how far its indenter has sunk.
constexpr float tolerance = 1e-3f;

/// How far the dents, between them, sink the surface under each indenter.
class Sinkings {
 public:
  explicit Sinkings(std::span<const Indenter> indenters)
      : indenters_(indenters), shares_(indenters.size()), by_others_(indenters.size()) {}

  [[nodiscard]] float by_others(std::size_t under) const { return by_others_[under]; }

  void set(std::size_t source, const DentTable::Entry& dent) {
    if (shares_[source].empty()) locate(source);
    for (auto& [under, place, sinking] : shares_[source]) {
      const float now =
          mix(dent.sinking_at(place.sample), dent.sinking_at(place.sample + 1), place.beyond);
      by_others_[under] += now - std::exchange(sinking, now);
    }
  }

 private:
  struct Share {
    std::size_t under;
    ProfilePlace place;
    float sinking = 0;
  };

  void locate(std::size_t source) {
    shares_[source].reserve(indenters_.size());
    for (std::size_t under = 0; under < indenters_.size(); ++under) {
      const Vec3 chord = indenters_[under].dent.direction - indenters_[source].dent.direction;
      if (under != source) shares_[source].push_back({under, ProfilePlace(chord.norm())});
    }
  }

  std::span<const Indenter> indenters_;
  std::vector<std::vector<Share>> shares_;  ///< By source; empty until it makes a dent.
  std::vector<float> by_others_;
};

}  // namespace

void press(const Elastic& stuff, float radius_m, std::span<Indenter> indenters) {
  const std::size_t count = indenters.size();
  Sinkings sinkings(indenters);
  std::vector<float> needed(count);
  for (std::size_t i = 0; i < count; ++i) {
    needed[i] = sinking_to(1 - std::min(indenters[i].reach_m / radius_m, crushed));
    if (indenters[i].dent.depth > 0) sinkings.set(i, stuff.table->find(indenters[i].dent));
  }

  // Projected Gauss-Seidel: each dent in turn makes up what the others leave.
  bool changed = true;
  for (int sweep = 0; changed && sweep < most_sweeps; ++sweep) {
    changed = false;
    for (std::size_t i = 0; i < count; ++i) {
      Dent& dent = indenters[i].dent;
      const float depth = std::max(needed[i] - sinkings.by_others(i), 0.0f);
      const float allowed = depth > 0 ? tolerance * std::abs(needed[i]) : 0;
      if (std::abs(depth - dent.depth) <= allowed) continue;
      changed = true;
      dent.depth = depth;
      sinkings.set(i, stuff.table->find(dent));
    }
  }

  const float unit_npm = stuff.modulus_pa * radius_m;
  for (std::size_t i = 0; i < count; ++i) {
    Indenter& one = indenters[i];
    one.force_n = one.stiffness_npm = one.gap_m = 0;
    if (one.dent.depth > 0) {
      const DentTable::Entry dent = stuff.table->find(one.dent);
      one.force_n = dent.force * unit_npm * radius_m;
      one.stiffness_npm = dent.stiffness * unit_npm / radius_lost_per_sinking(needed[i]);
    } else {
      one.gap_m = radius_m * (1 - radius_after(sinkings.by_others(i))) - one.reach_m;
    }
    if (const float beyond_m = one.reach_m - crushed * radius_m; beyond_m > 0) {
      one.force_n += crushed_stiffness_npm * beyond_m;
      one.stiffness_npm += crushed_stiffness_npm;
    }
  }
}

}  // namespace umwelt
