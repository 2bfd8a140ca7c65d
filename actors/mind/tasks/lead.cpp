#include <fmt/format.h>

#include <utility>

#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

constexpr float with_her_m = 2.8f;
/// She walks on for this long without a sight of them, or twice that if she hears steps behind her.
constexpr float trusting_s = 4;
constexpr float patience_s = 30;

bool hears_steps_behind(const Belief& belief) {
  return std::ranges::any_of(belief.sounds(), [&](const Heard& heard) {
    return heard.what == "footstep" && belief.now() - heard.tick < ticks_per_second &&
           comes_from(heard, belief.self().ground.rotation * -forward());
  });
}

/// Go somewhere, and now and then turn to see that someone is coming too.
class Lead {
 public:
  Lead(std::string follower, Behaviour going)
      : follower_(std::move(follower)), search_(follower_), going_(std::move(going)) {}

  Decision operator()(const Me& me) {
    const Track* follower = me.belief.find(follower_);
    const bool with_her = follower != nullptr && is_in_sight(me.belief, *follower) &&
                          (follower->position - me.belief.here()).norm() < with_her_m;
    if (with_her) {
      if (arrived_) return succeed(fmt::format("led {} there", follower_));
      since_seen_.restart();
      if (!std::exchange(started_, true)) trail_.push_back(follower->position);
      waiting_.reset();
    }
    const float trust_s = hears_steps_behind(me.belief) ? 2 * trusting_s : trusting_s;
    if (!waiting_ && (!started_ || arrived_ || since_seen_.tick() > trust_s)) waiting_.emplace();
    if (waiting_) return wait(me, follower);

    Decision going = going_(me);
    if (going.status == Status::failed) return going;
    arrived_ = going.status == Status::succeeded;
    if (!arrived_ && (trail_.empty() || (trail_.back() - me.belief.here()).norm() > 1))
      trail_.push_back(me.belief.here());
    return act(going.intent, phrase("leading {}: {}", follower_, going.reason));
  }

 private:
  Decision wait(const Me& me, const Track* follower) {
    if (!started_ && follower == nullptr) return search_(me);
    if (waiting_->tick() > patience_s) return fail(fmt::format("{} did not come", follower_));
    // They will come the way that she did.
    const bool in_sight =
        follower != nullptr && (is_in_sight(me.belief, *follower) || trail_.size() < 3);
    const Vec3 whence =
        in_sight
            ? face_of(*follower)
            : Vec3(trail_[trail_.size() - std::min<std::size_t>(trail_.size(), 3)] + up() * 1.5f);
    return act({.face = whence, .gaze = whence, .warmth = 0.6f},
               phrase("waiting for {} to come", follower_));
  }

  std::string follower_;
  Search search_;
  Behaviour going_;
  std::vector<Vec3> trail_;
  Stopwatch since_seen_;
  std::optional<Stopwatch> waiting_;
  bool started_ = false;
  bool arrived_ = false;
};

Behaviour start_lead(const TaskOrder& order) {
  return Lead(std::get<std::string>(order.arguments.at("who")),
              start_task({"walk_to", {{"goal", order.arguments.at("to")}}}));
}

}  // namespace

Task lead_task() {
  return {{"lead", {{"who", a_person}, {"to", a_point | a_thing | a_person}}}, start_lead};
}

}  // namespace umwelt
