#include "actors/motion/sitting/sitter.hpp"

#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

constexpr float touching = 1;
constexpr float settled = 2;
/// On the way up, she waits here for her feet.
constexpr float poised = 1.72f;
/// Between these she shifts back on the seat, or forward.
constexpr float shifting_from = 1.05f;
constexpr float shifting_until = 1.55f;

constexpr float lowering_s = 1.25f;
constexpr float settling_s = 1.3f;
constexpr float sitting_up_s = 0.95f;
constexpr float rising_s = 1.05f;

/// She does not sit down on what is further behind her than this.
constexpr float furthest_seat_m = 0.8f;
/// The hips come down no further behind the feet than this, and then shift back.
constexpr float landing_m = 0.31f;
/// As the gait has it when standing.
constexpr float soft_knees_m = 0.003f;

bool is_behind(const Seat& seat, const Transform& ground) {
  const Vec3 place = ground.inverse() * seat.place.position;
  return place.z() > 0 && horizontal(place).norm() < furthest_seat_m;
}

/// 0 at both ends of its span, and 1 in the middle.
float bump(float from, float to, float x) {
  return smoothstep((to - from) / 2, 0, std::abs(x - (from + to) / 2));
}

/// The lesser of the two, with the corner rounded off over `width`.
float soft_min(float a, float b, float width) {
  const float overlap = std::max(width - std::abs(a - b), 0.0f);
  return std::min(a, b) - overlap * overlap / (4 * width);
}

/// Draped over a thigh, with the fingers together.
HandShape resting_shape() {
  HandShape shape = relaxed_hand();
  for (FingerShape& finger : shape) {
    for (float& bend_rad : finger.bend_rad) bend_rad *= 0.55f;
  }
  return shape;
}

}  // namespace

bool Sitter::cue(const Intent& intent, const Gait& gait, const Travel& travel) {
  hands_back_ = sitting_ && !sitting_->is_wanted && sitting_->progress == 0;
  if (hands_back_) {
    sitting_.reset();
  } else if (sitting_) {
    sitting_->is_wanted =
        intent.seat && (intent.seat->place.position - sitting_->seat.place.position).norm() < 0.1f;
  } else if (intent.seat && gait.feet().standing() && travel.velocity_mps.norm() < 0.05f &&
             is_behind(*intent.seat, travel.ground())) {
    const Transform stance{travel.position, intent.seat->place.rotation};
    sitting_ = {*intent.seat, travel.ground(),
                SeatedLegs(stance, {gait.feet()[left].print, gait.feet()[right].print}),
                gait.carriage()};
  }
  return sitting_.has_value();
}

void Sitter::advance(Sitting& sitting) {
  const bool is_down = sitting.progress > touching;
  float rate = sitting.is_wanted ? 1 / (is_down ? settling_s : lowering_s)
                                 : -1 / (is_down ? sitting_up_s : rising_s);
  if (!sitting.is_wanted && sitting.progress < poised && !sitting.legs.are_drawn_in()) rate = 0;
  if (sitting.is_wanted && sitting.progress == settled) rate = 0;
  sitting.progress =
      std::clamp(sitting.progress + sitting.rate.follow(rate, 0.3f) * tick_s, 0.0f, settled);
}

bool Sitter::has_to_sit_up(const Skeleton& skeleton, const Intent& intent) const {
  const Vec3 seated = hips_shift(skeleton);
  return intent.poise || std::ranges::any_of(sides, [&](Side side) {
           const Vec3 shoulder =
               sitting_->stance *
               Vec3(skeleton.rest[joint(side, Limb::upper_arm)].position + seated);
           return intent.hands[side] && (intent.hands[side]->wrist.position - shoulder).norm() >
                                            0.8f * arm_length_m(skeleton);
         });
}

void Sitter::fidget(Sitting& sitting) {
  const bool is_first = sitting.wanted_shift_rad.isZero();
  sitting.wanted_shift_rad = {radians(random_.uniform(0, 2.5f)), radians(random_.uniform(-4, 4)),
                              radians(random_.uniform(-4, 4))};
  // One hand lies nearer the knee, and the other turns in toward her lap.
  const Side outer = random_.uniform() < 0.5f ? left : right;
  if (is_first || random_.uniform() < 0.5f) {
    sitting.hands[outer].wanted = {random_.uniform(0.03f, 0.14f), random_.uniform(-0.1f, 0.15f), 0};
    sitting.hands[other(outer)].wanted = {random_.uniform(-0.08f, 0), random_.uniform(0.3f, 0.7f),
                                          0};
  }
  sitting.until_shift_s = random_.uniform(4, 9);
}

void Sitter::carry(const Skeleton& skeleton, const Intent& intent, bool sits_up, Travel& travel) {
  Sitting& sitting = *sitting_;
  advance(sitting);
  const bool at_ease = is_settled();
  sitting.legs.step(skeleton, build_, sitting.seat, intent.terrain, at_ease, random_);
  sitting.reclining.follow(sits_up || has_to_sit_up(skeleton, intent) ? 0 : 1, 0.8f);
  sitting.left_over = plus({.sink_m = soft_knees_m * skeleton.scale * ease_per_tick(0.15f)},
                           sitting.left_over, 1 - ease_per_tick(0.15f));
  if (at_ease) sitting.until_shift_s -= tick_s;
  if (sitting.until_shift_s < 0) fidget(sitting);
  sitting.shift_rad.follow(sitting.wanted_shift_rad, 1.6f);
  for (Lie& lie : sitting.hands)
    lie.now.follow(sitting.is_wanted ? lie.wanted : Vec3::Zero(), 1.1f);

  // She comes square to the seat on the way down, and stays so.
  const Quat facing =
      slerp(travel.ground().rotation, sitting.seat.place.rotation, seated() * ease_per_tick(0.2f));
  sitting.stance = {travel.position, facing};
  travel = Travel::standing_on(sitting.stance);
}

bool Sitter::is_settled() const {
  return sitting_ && sitting_->is_wanted && sitting_->progress > poised;
}

float Sitter::seated() const {
  if (!sitting_) return 0;
  return smoothstep(0, touching, sitting_->progress) -
         0.3f * bump(shifting_from, shifting_until, sitting_->progress);
}

Vec3 Sitter::hips_shift(const Skeleton& skeleton) const {
  if (!sitting_) return Vec3::Zero();
  const Vec3 standing = between_hips(skeleton.rest);
  return sitting_->stance.inverse() * hips_on_their_way(skeleton, sitting_->stance * standing) -
         standing;
}

Vec3 Sitter::hips_on_their_way(const Skeleton& skeleton, const Vec3& standing) const {
  const Seat& seat = sitting_->seat;
  const float progress = sitting_->progress;
  const Vec3 from = seat.place.inverse() * standing;
  const float over_m = build_.hips_over_m();
  const float short_m =
      std::clamp(-from.z() - landing_m * skeleton.scale, 0.0f, std::max(seat.edge_m - 0.1f, 0.0f));

  const float back = smoothstep(-0.1f, 1.05f, progress) * smoothstep(0, 0.15f, progress);
  const float shifted = smoothstep(shifting_from, shifting_until, progress);
  Vec3 hips(from.x() * (1 - back), mix(from.y(), over_m, smoothstep(0, touching, progress)),
            mix(from.z(), -short_m, back) + short_m * shifted);
  // She takes some weight off to shift back, and goes on tiptoe to get onto a high seat.
  hips.y() += 0.1f * short_m * bump(shifting_from, shifting_until, progress);
  hips.y() += 0.03f * smoothstep(0.1f, 0, from.y() - over_m) * bump(0, touching, progress);
  return seat.place * hips;
}

Posture Sitter::carriage(const Skeleton& skeleton) const {
  const Sitting& sitting = *sitting_;
  const Seat& seat = sitting.seat;
  const float drop_m = between_hips(skeleton.rest).y() - build_.hips_over_m() -
                       (seat.place.position - sitting.stance.position).y();
  // The lower the seat, the further the trunk must go forward to keep the weight over the feet.
  const float bowed_rad = radians(mix(18, 52, smoothstep(0, 0.42f, drop_m / skeleton.scale)));
  const float resting = smoothstep(0.95f, settled, sitting.progress);
  const float recline_rad = seat.back_m ? build_.recline_rad(*seat.back_m) : 0;
  // The pelvis rolls back, and the upper back rounds to bring the head over it again.
  const float slouch_rad = radians(6) + recline_rad * sitting.reclining.value * 1.3f;
  const Vec3& shift_rad = sitting.shift_rad.value;
  const Posture at_rest{.lean_rad = shift_rad.x() - slouch_rad,
                        .bend_rad = shift_rad.y(),
                        .twist_rad = shift_rad.z(),
                        .slump_rad = radians(14) + 0.45f * slouch_rad};
  const float bowed = smoothstep(0, 0.68f, sitting.progress) * (1 - resting);
  return plus({.lean_rad = bowed_rad * bowed}, at_rest, resting);
}

void Sitter::pose_body(const Skeleton& skeleton, const Transform& ground, Posture posture,
                       Pose& pose) {
  posture = plus(plus(posture, sitting_->left_over, 1), carriage(skeleton), 1);
  pose_trunk(skeleton, ground, posture, pose);
  for (const Side side : sides) attach_turned(skeleton, pose, joint(side, Limb::upper_leg));
  const Vec3 shift = hips_on_their_way(skeleton, between_hips(pose)) - between_hips(pose);
  for (const Joint part : {Joint::hips, Joint::spine, Joint::chest, Joint::upper_chest})
    pose[part].position += shift;
  sitting_->legs.pose(skeleton, build_, sitting_->seat, pose);
  last_ = pose;
}

/// It slides toward the knee as she leans forward, so that the elbow keeps about the same bend.
Transform Sitter::on_thigh(const Skeleton& skeleton, Side side, const Pose& pose) const {
  const Transform& thigh = pose[joint(side, Limb::upper_leg)];
  const Vec3 bone = skeleton.local[joint(side, Limb::lower_leg)].position.normalized();
  const Vec3 shoulder =
      thigh.inverse() *
      (pose[Joint::upper_chest] * Vec3(skeleton.rest[joint(side, Limb::upper_arm)].position -
                                       skeleton.rest[Joint::upper_chest].position));
  const Vec3 lie = sitting_ ? sitting_->hands[side].now.value : Vec3::Zero();
  const float level_m = shoulder.dot(bone);
  const float liked_m =
      (mix(0.32f, 0.66f, smoothstep(-0.2f, 0.25f, level_m / skeleton.scale)) + lie.x()) *
      build_.thigh_m;
  // The wrist lies a little to the outside, and the fingers point in.
  const Vec3 outward = about(bone, sign(side) * radians(22)) * forward();
  const auto wrist_at = [&](float along_m) -> Vec3 {
    return bone * along_m + outward * (build_.over_thigh_m(along_m) + 0.024f * skeleton.hand_scale);
  };
  const float arm_m = 0.96f * arm_length_m(skeleton);
  const float across_m2 = (wrist_at(liked_m) - shoulder).cross(bone).squaredNorm();
  const float furthest_m = level_m + std::sqrt(std::max(arm_m * arm_m - across_m2, 0.0f));
  const Vec3 pointing = bone - outward * 0.1f - Vec3(sign(side) * (0.2f + lie.y()), 0, 0);
  return thigh *
         Transform{wrist_at(soft_min(liked_m, furthest_m, 0.08f)), look_along(pointing, outward)};
}

std::optional<Reach> Sitter::resting_hand(const Skeleton& skeleton, Side side,
                                          const Pose& pose) const {
  if (!sitting_ || sitting_->progress < (sitting_->is_wanted ? 0.05f : 0.6f)) return std::nullopt;
  return Reach{on_thigh(skeleton, side, pose), resting_shape(), 0.6f};
}

void Sitter::pose_arm(const Skeleton& skeleton, Side side, bool is_idle, Pose& pose) {
  const float share = on_thighs_[side].follow(is_idle ? 1 : 0, 0.7f);
  if (share < 1e-3f) return;
  const Transform& free = pose[joint(side, Limb::hand)];
  const Transform resting = on_thigh(skeleton, side, pose);
  Transform wrist = mix(free, resting, share);
  // The way there is round the thigh, and not through it.
  wrist.position += resting.rotation * up() * (0.1f * share * (1 - share));
  // An elbow that locks would snap.
  const Vec3 shoulder = pose[joint(side, Limb::upper_arm)].position;
  const float longest_m =
      std::max((free.position - shoulder).norm(), 0.98f * arm_length_m(skeleton));
  wrist.position = shoulder + clamp_length(wrist.position - shoulder, longest_m);
  solve_arm(skeleton, pose, side, wrist);
  limit_wrist(pose, side);
}

}  // namespace umwelt
