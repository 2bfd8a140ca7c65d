#include "actors/mind/hands/grasp_search.hpp"

#include "actors/mind/hands/holding.hpp"
#include "actors/motion/whole_body_ik.hpp"
#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

constexpr int trials_per_tick = 4;
constexpr int proposals_per_tick = 50;
constexpr int broad_ticks = 34;
constexpr int enough_ticks = 52;
/// If nothing holds yet, she goes on thinking for this long.
constexpr int most_ticks = 130;

/// How hard it is on wrist and back to put the hand there. Nothing if she cannot.
std::optional<float> strain(const Skeleton& skeleton, const Transform& ground, Side side,
                            const Transform& wrist) {
  WristGoals goals;
  goals[side] = ground.inverse() * wrist.position;
  const Posture posture = posture_to_reach(skeleton, goals);
  Pose pose;
  pose_trunk(skeleton, ground, posture, pose);
  solve_arm(skeleton, pose, side, wrist);
  const float span_m = (wrist.position - pose[joint(side, Limb::upper_arm)].position).norm();
  if (span_m > 0.96f * arm_length_m(skeleton) || !limit_wrist(pose, side)) return std::nullopt;
  const Quat turn = pose[joint(side, Limb::lower_arm)].rotation.conjugate() * wrist.rotation;
  const Vec3 angles = rotation_vector(turn);
  // A wrist bends back further than it bends sideways. The forearm has taken half of the roll.
  const Vec3 easy_rad(radians(45), radians(28), radians(55));
  return (angles - Vec3(radians(10), 0, 0)).cwiseQuotient(easy_rad).squaredNorm() +
         posture.lean_rad;
}

}  // namespace

GraspSearch::GraspSearch(const Me& me, Side side, const Track& thing, Transform ground,
                         std::optional<Handle> handle)
    : side_(side),
      ground_(std::move(ground)),
      handle_(std::move(handle)),
      surfaces_{*thing.surface()},
      random_(static_cast<std::uint64_t>(me.belief.now())) {
  const Sphere around{thing.position, thing.radius_m() + 0.2f};
  for (const auto& [id, track] : me.belief.tracks()) {
    if (const auto surface = track.surface();
        surface && id != thing.id && nearest({&*surface, 1}, around, 0)) {
      surfaces_.push_back(*surface);
    }
    for (const Side theirs : sides) {
      for (int i = index_of(joint(theirs, Limb::hand));
           i <= index_of(joint(theirs, little_finger, 2)); ++i) {
        const auto seen = track.joint_seen(joint_at(i), thing.sensed_at - ticks_per_second / 2);
        if (seen && (seen->position - around.centre).norm() < around.radius_m) {
          other_hands_.push_back({*seen * Vec3(0, 0, -0.012f), 0.013f});
        }
      }
    }
  }
}

void GraspSearch::advance(const Me& me) {
  if (finished()) return;
  int trials = 0;
  for (int i = 0; i < proposals_per_tick && trials < trials_per_tick; ++i) {
    if (consider(me, propose())) ++trials;
  }
  ++ticks_;
}

bool GraspSearch::finished() const { return ticks_ >= (best_ ? enough_ticks : most_ticks); }

std::optional<Transform> GraspSearch::best() const {
  if (!best_) return std::nullopt;
  return surfaces_.front().pose.inverse() * best_->wrist;
}

GraspSearch::Candidate GraspSearch::propose() {
  if (best_ && ticks_ >= broad_ticks) {
    return {from_rotation_vector(random_.normal_vector() * radians(7)) * best_->candidate.rotation,
            best_->candidate.aim + random_.normal_vector() * 0.006f};
  }
  const Surface& thing = surfaces_.front();
  if (handle_) {
    const Quat turn = from_rotation_vector(random_.normal_vector() * radians(6));
    return {turn * thing.pose.rotation * handle_->hand,
            thing.pose * handle_->point + random_.normal_vector() * 0.012f};
  }
  const Mesh& mesh = thing.shape->mesh();
  const Vec3 centre = thing.pose * Vec3(thing.shape->bounds().center());
  const Vec3 on_skin =
      thing.pose * mesh.positions[mesh.triangles[random_.next() % mesh.triangles.size()][0]];
  const float yaw_rad =
      yaw_of(centre - ground_.position) + sign(side_) * radians(random_.uniform(-45, 70));
  const float pitch_rad = radians(random_.uniform(-65, 20));
  const float roll_rad = -sign(side_) * radians(random_.uniform(-15, 120));
  const float outward = random_.uniform();
  return {about_y(yaw_rad) * about_x(pitch_rad) * about_z(roll_rad), mix(centre, on_skin, outward)};
}

bool GraspSearch::consider(const Me& me, const Candidate& candidate) {
  const HandRig rig{&me.skeleton, side_};
  const float to_beat = best_ ? best_->cost : std::numeric_limits<float>::infinity();
  const Surface& thing = surfaces_.front();
  const auto awkwardness = [&](const Transform& wrist, const HandShape& shape) {
    if (handle_) return wrist.rotation.angularDistance(thing.pose.rotation * handle_->hand) * 8;
    return best_rest(rig, shape, *thing.shape, wrist.inverse() * thing.pose).awkwardness;
  };

  // Most candidates can be dismissed from roughly where the hand would be.
  const Transform about_there{
      candidate.aim - candidate.rotation * (rig.hollow() + hand_approach() * 0.015f),
      candidate.rotation};
  const auto rough = strain(me.skeleton, ground_, side_, about_there);
  could_reach_ = could_reach_ || rough;
  if (!rough || *rough + 1 + awkwardness(about_there, curled_hand(0.15f)) / 2 > to_beat)
    return false;

  const auto grasp = try_grasp(rig, candidate.rotation, candidate.aim, surfaces_);
  if (!grasp) return true;
  const auto effort = strain(me.skeleton, ground_, side_, grasp->wrist);
  if (!effort) return true;
  const float cost = grasp->weakness + *effort + crowding(rig.sensors(grasp->wrist, grasp->shape)) +
                     awkwardness(grasp->wrist, grasp->shape);
  if (cost < to_beat) best_ = {candidate, grasp->wrist, cost};
  return true;
}

float GraspSearch::crowding(const HandSensors& sensors) const {
  float overlap_m = 0;
  for (const Sphere& mine : sensors) {
    for (const Sphere& theirs : other_hands_) {
      overlap_m +=
          std::max(mine.radius_m + theirs.radius_m - (mine.centre - theirs.centre).norm(), 0.0f);
    }
  }
  return overlap_m / 0.03f;
}

}  // namespace umwelt
