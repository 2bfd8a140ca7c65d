#pragma once
#include "actors/crowd/bodies.hpp"
#include "actors/crowd/purpose.hpp"

// What a member can see of an emergency.
namespace umwelt::crowd {

/// How far she can make anything out, through the smoke where she stands.
float visibility_at(const Vec2& place, const Surroundings& surroundings);

/// The direction in which she sees smoke, on a few lines of sight before her.
std::optional<Vec2> look_for_smoke(const Member& me, Random& random, const Situation& situation);
/// Whether she sees that the next stretch of a route leads into much thicker smoke.
bool sees_smoke_on(const NavigationField& route, const Member& me, const Situation& situation);

/// The people who stand out in an emergency, as each step begins.
class Conspicuous {
 public:
  struct Runners {
    float count = 0;  ///< The user or a full actor counts for less: they might just be late.
    Vec2 toward = Vec2::Zero();
    std::optional<Vec2> ahead;         ///< Where the nearest is who runs away from her.
    Vec2 oncoming_mps = Vec2::Zero();  ///< The sum of the velocities of those who run toward her.
  };

  void gather(const Bodies& bodies, std::span<const Member> members);

  [[nodiscard]] Runners runners_seen_by(const Member& me, const FloorPlan& plan) const;
  /// The nearest who is stranded, has nobody with them, and can be walked straight to.
  [[nodiscard]] std::optional<std::uint32_t> stranded_seen_by(const Member& me,
                                                              const Situation& situation) const;

 private:
  std::vector<Body> runners_;
  Neighbourhood runners_near_;
  std::vector<std::uint32_t> stranded_;
  Neighbourhood stranded_near_;
};

}  // namespace umwelt::crowd
