#pragma once
#include <btBulletDynamicsCommon.h>

#include <optional>

#include "world/collider.hpp"
#include "world/physics.hpp"

// One thing as Bullet has it. For the files that make up Physics, and no others.
namespace umwelt {

constexpr int steps_per_tick = 3;
constexpr float step_s = tick_s / steps_per_tick;
/// A body that has all but stopped for this long is put to sleep, and then does not move at all.
constexpr float settle_s = 0.25f;

struct Body {
  std::shared_ptr<const Thing> thing;
  Collider collider;
  std::unique_ptr<btRigidBody> rigid;
  Vec3 push_n = Vec3::Zero();
  std::optional<Transform> steered_to;
  Vec3 coasting_mps = Vec3::Zero();  ///< Its velocity after this step, were it to meet nothing.
  float knock_mps = 0;               ///< The most speed that it lost at once in this tick.
  bool held = false;
  bool in_the_air = false;  ///< No hand holds it, and it lies on no other thing.
  /// A ball flies for a whole step from its bounce, and so goes this much too far.
  Vec3 overshoot_m = Vec3::Zero();
  Tick last_heard = -ticks_per_second;
  Transform resting_pose;
  Tick resting_ticks = 0;

  void wake() {
    rigid->activate();
    resting_ticks = 0;
  }

  /// Whether forces move it.
  [[nodiscard]] bool is_dynamic() const { return rigid->getInvMass() > 0; }
  [[nodiscard]] Transform at_centre(const Transform& pose) const {
    return pose * Transform{collider.centre};
  }
  /// World from model.
  [[nodiscard]] Transform pose() const {
    return from_bullet(rigid->getWorldTransform()) * Transform{-collider.centre};
  }
  [[nodiscard]] Box bounds(float margin_m = 0) const;
};

Body make_body(const ThingState& state);

HeldBody motion_of(const btRigidBody& rigid);
void set_motion(Body& body, const HeldBody& motion);

/// Sends a steered body on its way for the `step`th step of the tick.
void guide(Body& body, int step, btDiscreteDynamicsWorld& world);
void calm_if_trembling(Body& body, const Transform& pose);
std::optional<Sound> impact_sound(Body& body, Tick now);

}  // namespace umwelt
