#include <fmt/format.h>

#include "actors/mind/behaviours/make_out.hpp"
#include "actors/mind/behaviours/walk.hpp"
#include "actors/mind/doors/door_push.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

/// She knows the doorway only by the face of its wall, and a door shuts a little past that.
constexpr float shut_rad = radians(-2);
constexpr float all_but_shut_rad = radians(6);
/// She stays this far behind the leaf, round its hinge.
constexpr float behind_rad = radians(32);
constexpr float patience_s = 1.5f;

/// Get behind a hinged door, and walk it round with one hand until it is in its doorway.
class Close {
 public:
  explicit Close(std::string name) : name_(std::move(name)) {}

  Decision operator()(const Me& me) {
    const std::optional<Leaf> leaf = leaf_of(*me.belief.find(name_));
    if (!leaf || leaf->slides()) return fail(fmt::format("{} is no hinged door", name_));
    return way_ ? push(me, *leaf) : get_behind(me, *leaf);
  }

 private:
  static Vec3 stance(const Doorway& way, float opening) {
    const float radius_m = 0.95f * way.shut.width_m;
    return way.at(radius_m * std::cos(opening + behind_rad),
                  radius_m * std::sin(opening + behind_rad));
  }

  Decision get_behind(const Me& me, const Leaf& leaf) {
    const Vec3 middle = leaf.root + leaf.along * (leaf.width_m / 2);
    const std::optional<Doorway> way = doorway_shut_by(me.belief, leaf);
    if (way && way->opening_of(leaf) < radians(2)) return succeed(fmt::format("{} is shut", name_));
    const Destination to = way ? Destination{stance(*way, way->opening_of(leaf)), 0, 0.25f}
                               : Destination{middle, 1, 2};
    Decision walking = walk_(me, to, name_, middle + up());
    if (walking.status != Status::succeeded) return walking;
    if (!way) return fail(fmt::format("sees no doorway for {} to shut", name_));
    way_ = way;
    return push(me, leaf);
  }

  Decision push(const Me& me, const Leaf& leaf) {
    const Side side =
        me.belief.holding(way_->root_side()) ? other(way_->root_side()) : way_->root_side();
    if (me.belief.holding(side)) return fail("both hands are full");
    const float opening = way_->opening_of(leaf);
    const Vec3 place = stance(*way_, std::max(opening - radians(12), 0.0f));
    const Vec3 face = way_->out_at(opening);
    const bool turning = face.dot(me.belief.self().ground.rotation * forward()) > -0.6f;
    if (opening < least_rad_ - radians(1.5f) || turning) {
      least_rad_ = opening;
      since_least_.restart();
    }
    if (opening < shut_rad || since_least_.tick() > patience_s) {
      return opening < all_but_shut_rad ? succeed(fmt::format("shut {}", name_))
                                        : fail(fmt::format("{} does not shut", name_));
    }

    // Ever more gently, or one that swings both ways would go on through.
    const float lead_rad = std::clamp(0.5f * opening, radians(5), radians(24));
    const Vec3 on_leaf = leaf.root + leaf.along * (0.7f * leaf.width_m) + up() * 1.2f;
    Intent intent{.face = me.belief.here() - face, .gaze = on_leaf};
    if (!turning) {
      intent.stride = {.toward = place,
                       .left_m = apart_m(me.belief.here(), place),
                       .speed_mps = 0.7f,
                       .keeps_facing = true};
      intent.hands[side] = palm_on(me, way_->leaf_at(opening - lead_rad),
                                   way_->out_at(opening - lead_rad), 0.72f * leaf.width_m);
    }
    return act(intent, phrase("shutting {}", name_));
  }

  std::string name_;
  Walk walk_;
  std::optional<Doorway> way_;  ///< Once she is behind it.
  float least_rad_ = pi;
  Stopwatch since_least_;
};

Behaviour start_close(const TaskOrder& order) {
  const auto& name = std::get<std::string>(order.arguments.at("what"));
  return priority(make_out(name), Close(name));
}

}  // namespace

Task close_task() { return {{"close", {{"what", a_thing}}}, start_close}; }

}  // namespace umwelt
