#include "sim/contact/soft_hand.hpp"

#include "body/clip/limbs.hpp"
#include "body/limb_ik.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

// At the tips: a firm squeeze, short of the utmost.
constexpr Drive thumb_spring{.stiffness_npm = 400, .most_force_n = 25};
constexpr Drive finger_spring{.stiffness_npm = 120, .most_force_n = 15};
/// As stiff and as strong as a grip's spring.
constexpr Drive arm_spring{.stiffness_npm = 1200, .most_force_n = 60};

/// A finger's pad shares a dent with the ball, until it is flat against the bone.
constexpr float pad_modulus_pa = 100'000;
constexpr float pad_thickness_m = 0.0025f;

/// How much of an overlap the pad takes up, by flattening.
float pad_give_m(float overlap_m, float ball_modulus_pa) {
  const float share_m =
      std::max(overlap_m, 0.0f) * ball_modulus_pa / (ball_modulus_pa + pad_modulus_pa);
  return share_m * pad_thickness_m / (share_m + pad_thickness_m);
}

/// From 0 to 1, as two contacts go from where friction could not hold a ball to where it surely
/// can.
float opposed(const Vec3& a, const Vec3& b) { return smoothstep(0.2f, 0.6f, -a.dot(b)); }

}  // namespace

std::array<Drive, arm_drive + 1> idle_drives() {
  return {thumb_spring, finger_spring, finger_spring, finger_spring, finger_spring, arm_spring};
}

SoftHand::SoftHand(PersonState& owner, Side side, const ThingState& ball, Depths& depths)
    : owner_(&owner),
      side_(side),
      depths_(&depths),
      ball_(ball.thing.get()),
      round_(ball_of(ball)),
      wrist_(owner.pose[joint(side, Limb::hand)]),
      at_start_(rig().sensors(wrist_, state().shape)) {
  for (int sensor = 0; sensor < hand_sensor_count; ++sensor) {
    if (gap_between(at_start_[sensor], round_) > soft_touch_m) continue;
    touches_.push_back({digit_of(sensor), (at_start_[sensor].centre - round_.centre).normalized()});
  }
}

void SoftHand::aim(const WantedHand& wanted, std::span<const Vec3> backing, Surfaces others,
                   HandDrives drives) {
  const HandShape reachable =
      touches_.empty() ? state().shape
                       : close_fingers(rig(), wrist_, state().shape, wanted.shape, others);
  for (const Finger finger : fingers) {
    aim_finger(finger, reachable[finger], backing, drives[finger]);
  }
  aim_arm(wanted.wrist, backing, others, drives[arm_drive]);
  for (Drive& drive : drives) {
    drive.earlier_m = drive.travel_m = std::min(drive.travel_m, drive.room_m);
  }
}

void SoftHand::aim_finger(Finger finger, const FingerShape& reachable,
                          std::span<const Vec3> backing, Drive& drive) {
  const FingerShape& shape = state().shape[finger];
  FingerShape turn = advanced(reachable, shape, -1);
  for (float& bend_rad : turn.bend_rad) bend_rad = std::max(bend_rad, 0.0f);
  constexpr float trial = 0.05f;
  const Vec3 tip = rig().sensors(finger, wrist_, advanced(shape, turn, trial)).back().centre;
  drive.room_m = (tip - at_start_[(finger + 1) * sensors_per_finger - 1].centre).norm() / trial;
  turn_per_m_[finger] = advanced({}, turn, 1 / std::max(drive.room_m, 1e-4f));

  float firmness = 0;
  for (const Touch& own : touches_) {
    if (own.digit != finger) continue;
    if (holds()) firmness = 1;
    for (const Vec3& way : backing) firmness = std::max(firmness, opposed(own.direction, way));
    for (const Touch& other : touches_) {
      firmness = std::max(firmness, opposed(own.direction, other.direction));
    }
  }
  drive.goal_m = firmness * drive.room_m;
}

void SoftHand::aim_arm(const Transform& wanted, std::span<const Vec3> backing, Surfaces others,
                       Drive& drive) {
  const Vec3 beyond_m = holds() ? Vec3(-state().load_n / drive.stiffness_npm)
                                : Vec3(wanted.position - wrist_.position);
  drive.room_m = drive.goal_m = 0;
  for (const Vec3& way : backing) {
    float firmness = holds() ? 1 : 0;
    for (const Touch& own : touches_) firmness = std::max(firmness, opposed(own.direction, way));
    if (const float goal_m = firmness * beyond_m.dot(way); goal_m > drive.goal_m) {
      drive.goal_m = goal_m;
      arm_way_ = way;
    }
  }
  if (drive.goal_m == 0) return;
  // It looks only a little way ahead, for the table that its fingers may come down on.
  constexpr float ahead_m = 0.01f;
  const Transform ahead{
      wrist_.position + arm_way_ * std::min(drive.goal_m, drive.travel_m + ahead_m),
      wrist_.rotation};
  const Transform stopped = slide_hand(rig(), state().shape, wrist_, ahead, others);
  drive.room_m = std::max((stopped.position - wrist_.position).dot(arm_way_), 0.0f);
}

Transform SoftHand::wrist_at(HandDrives drives) const {
  return {wrist_.position + arm_way_ * drives[arm_drive].travel_m, wrist_.rotation};
}

HandShape SoftHand::shape_at(HandDrives drives, float further_m) const {
  HandShape shape = state().shape;
  for (const Finger finger : fingers) {
    shape[finger] =
        advanced(shape[finger], turn_per_m_[finger], drives[finger].travel_m + further_m);
  }
  return shape;
}

void SoftHand::enlist(HandDrives drives, int first_drive, const Sphere& within,
                      std::vector<Indenter>& indenters, std::vector<Linkage>& linkages) {
  first_indenter_ = indenters.size();
  const HandSensors sensors = rig().sensors(wrist_at(drives), shape_at(drives));
  for (int sensor = 0; sensor < hand_sensor_count; ++sensor) {
    if (gap_between(sensors[sensor], within) > 0) continue;
    enlisted_.push_back(sensor);
    indenters.push_back({{.sharpness = sharpness_of(round_.radius_m, sensors[sensor].radius_m),
                          .depth = (*depths_)[sensor]}});
    Linkage& linkage = linkages.emplace_back(Linkage{first_drive + arm_drive, arm_way_});
    if (sensor < first_palm_sensor) linkage.finger = first_drive + digit_of(sensor);
  }
}

std::optional<Tether> SoftHand::tether(int first_drive) const {
  if (!holds()) return std::nullopt;
  // A stiff ball shifts in the hand by no more than it dents, and a limp one is not squirted out.
  return Tether{first_drive + arm_drive, arm_way_,
                std::max(ball_->soft->modulus_pa * round_.radius_m, arm_spring.stiffness_npm)};
}

void SoftHand::measure(HandDrives drives, const Vec3& middle, std::span<Indenter> indenters,
                       std::span<Linkage> linkages) const {
  constexpr float trial_m = 0.001f;
  const HandSensors sensors = rig().sensors(wrist_at(drives), shape_at(drives));
  const HandSensors further = rig().sensors(wrist_at(drives), shape_at(drives, trial_m));
  std::size_t i = first_indenter_;
  for (const int sensor : enlisted_) {
    // Rigid contact rests a sensor on the ball's facets, a little inside the true sphere.
    const float slack_m = std::min(gap_between(at_start_[sensor], round_), 0.0f);
    const float overlap_m = slack_m - gap_between(sensors[sensor], {middle, round_.radius_m});
    indenters[i].dent.direction = (sensors[sensor].centre - middle).normalized();
    indenters[i].reach_m = overlap_m - pad_give_m(overlap_m, ball_->soft->modulus_pa);
    linkages[i++].finger_way = (further[sensor].centre - sensors[sensor].centre) / trial_m;
  }
}

SoftHand::Felt SoftHand::settle(HandDrives drives, const Vec3& middle,
                                std::span<const Indenter> indenters) const {
  const Skeleton& skeleton = owner_->person->skeleton;
  const Transform wrist = wrist_at(drives);
  if (drives[arm_drive].travel_m > 0 && owner_->person->is_user) {
    stretch_arm_to(skeleton, owner_->pose, side_, wrist);
  } else if (drives[arm_drive].travel_m > 0) {
    stretch_keeping_bend(skeleton, owner_->pose, joint(side_, Limb::upper_arm), wrist);
  }
  state().shape = shape_at(drives);
  shape_hand(skeleton, owner_->pose, side_, state().shape);

  const HandSensors sensors = rig().sensors(wrist, state().shape);
  pooled::Vector<SensorContact>& contacts = state().contacts;
  std::erase_if(contacts, [&](const SensorContact& contact) { return contact.at.id == ball_->id; });
  Felt felt;
  depths_->fill(0);
  std::size_t i = first_indenter_;
  for (const int sensor : enlisted_) {
    const Indenter& indenter = indenters[i++];
    (*depths_)[sensor] = indenter.dent.depth;
    if (indenter.gap_m > touch_gap_m) continue;
    const Vec3& normal = indenter.dent.direction;
    const float depth_m = indenter.reach_m + indenter.gap_m;
    const Vec3 position = middle + normal * (round_.radius_m - depth_m);
    const float gap_m = gap_between(sensors[sensor], {position, 0});
    contacts.push_back({sensor, {ball_->id, position, normal, gap_m}, indenter.force_n});
    felt = {felt.force_n + indenter.force_n, std::max(felt.depth_m, depth_m)};
  }
  return felt;
}

}  // namespace umwelt
