#include "actors/mind/doors/door_grasp.hpp"

#include "body/hand/trial_grasp.hpp"

namespace umwelt {
namespace {

constexpr int trials_per_tick = 4;
constexpr int enough_ticks = 40;
constexpr int most_ticks = 120;

float squared(float x) { return x * x; }

}  // namespace

DoorGrasp::DoorGrasp(const Me& me, Side side, const Leaf& leaf, const Vec3& outward)
    : side_(side),
      leaf_(leaf),
      outward_(outward),
      handle_(leaf.handle_on(outward)),
      surfaces_{leaf.surface},
      random_(static_cast<std::uint64_t>(me.belief.now())) {
  const Vec3 place = leaf.edge() + up();
  for (const Surface& fixture :
       me.belief.fixtures_in({Vec3(place.array() - 0.4f), Vec3(place.array() + 0.4f)})) {
    surfaces_.push_back(fixture);
  }
}

bool DoorGrasp::finished() const { return ticks_ >= (best_ ? enough_ticks : most_ticks); }

Vec3 DoorGrasp::propose_aim(const Me& me) {
  const Vec3 jitter = random_.normal_vector() * 0.008f;
  if (handle_.empty()) {
    const float height_m = std::min(1.2f * me.skeleton.scale, leaf_.height_m - 0.1f);
    return leaf_.edge() - leaf_.along * 0.02f + up() * height_m + jitter;
  }
  // A bar has corners only at its ends.
  const Vec3& one = handle_[random_.next() % handle_.size()];
  const Vec3& another = handle_[random_.next() % handle_.size()];
  return mix(one, another, random_.uniform(0.15f, 0.85f)) + jitter;
}

void DoorGrasp::advance(const Me& me) {
  if (finished()) return;
  ++ticks_;
  // A swinging leaf will turn the hand outward, so the fingers start out turned toward the hinge.
  const float easy_turn_rad = radians(handle_.empty() ? 90 : leaf_.slides() ? 20 : 40);
  for (int trial = 0; trial < trials_per_tick; ++trial) {
    const float turn_rad = easy_turn_rad + radians(random_.uniform(-70, 50));
    const float pitch_rad = radians(random_.uniform(-30, 15));
    const float roll_rad = radians(random_.uniform(-10, 110));
    const Vec3 pointing = -outward_ * std::cos(turn_rad) - leaf_.along * std::sin(turn_rad);
    const Quat rotation =
        about_y(yaw_of(pointing)) * about_x(pitch_rad) * about_z(-sign(side_) * roll_rad);
    const auto grasp = try_grasp({&me.skeleton, side_}, rotation, propose_aim(me), surfaces_);
    if (!grasp) continue;
    const float too_low_m =
        me.belief.here().y() + 1.15f * me.skeleton.scale - grasp->wrist.position.y();
    const float cost = grasp->weakness + squared(too_low_m / 0.15f) +
                       squared((turn_rad - easy_turn_rad) / radians(35)) +
                       squared((roll_rad - radians(80)) / radians(70));
    if (best_ && cost > best_cost_) continue;
    best_ = leaf_.surface.pose.inverse() * grasp->wrist;
    best_cost_ = cost;
  }
}

}  // namespace umwelt
