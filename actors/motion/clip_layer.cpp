#include "actors/motion/clip_layer.hpp"

#include <utility>

#include "body/clip/floor_clearance.hpp"
#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

constexpr float fading_in_s = 0.35f;
constexpr float two_steps_s = 0.5f;
constexpr float fading_out_s = 0.6f;
/// A clip may run, but she only leans on what has just pushed her back.
constexpr float leaning_mps = 0.2f;

}  // namespace

void ClipLayer::advance(Playing& playing) {
  const Clip& clip = *playing.performance->clip;
  const Transform from = playing.frame.ground;
  ++playing.ticks;
  playing.time_s += playing.performance->speed * seconds_at(1);
  playing.frame = clip.at(playing.time_s);
  playing.stride = from.inverse() * playing.frame.ground;

  const bool is_last_tick = playing.ticks >= ticks_in(playing.performance->duration_s);
  if (playing.time_s <= clip.duration_s() || clip.frames.size() == 1 || is_last_tick) return;
  playing.time_s = std::fmod(playing.time_s, clip.duration_s());
  playing.frame = clip.at(playing.time_s);
  playing.stride = playing.stride * (clip.frames.front().ground.inverse() * playing.frame.ground);
  if (!clip.is_cycle()) playing.take = ++takes_;
}

void ClipLayer::choose_owner(Part part, bool is_free) {
  const Playing* best = nullptr;
  for (const Playing& playing : playing_) {
    if (!is_free || !playing.parts[part]) continue;
    if (best == nullptr || playing.parts.count() <= best->parts.count()) best = &playing;
  }
  const int take = best != nullptr ? best->take : no_take;
  if (take == owners_[part]) return;
  owners_[part] = take;
  fades_[part].begin(
      before_, last_,
      part == legs_part ? two_steps_s : (take == no_take ? fading_out_s : fading_in_s));
  if (part != legs_part) return;
  hands_back_ = take == no_take;
  pins_ = {};
  carried_s_ = 0;
}

void ClipLayer::cue(const Intent& intent) {
  if (intent.play) {
    playing_.push_back({.performance = intent.play,
                        .parts = intent.play->parts,
                        .take = ++takes_,
                        .frame = intent.play->clip->frames.front()});
  }
  // One that the newcomer hides altogether will not be seen again.
  std::erase_if(playing_, [&](const Playing& playing) {
    const bool replaced = intent.play && playing.ticks > 0 && playing.parts == intent.play->parts;
    return replaced || playing.ticks >= ticks_in(playing.performance->duration_s);
  });
  for (Playing& playing : playing_) {
    if ((intent.stride || intent.seat) && playing.parts[legs_part])
      playing.parts.reset(legs_part).reset(head_part);
    advance(playing);
  }
  hands_back_ = false;
  for (const Part part : {legs_part, trunk_part, head_part}) choose_owner(part, true);
  for (const Side side : sides) choose_owner(arm_part(side), !intent.hands[side]);
}

const ClipLayer::Playing* ClipLayer::owner(Part part) const {
  const auto found = std::ranges::find(playing_, owners_[part], &Playing::take);
  return found == playing_.end() ? nullptr : &*found;
}

bool ClipLayer::is_idle(Part part) const {
  return owners_[part] == no_take && fades_[part].is_over();
}

/// Where the clip's ground point begins, from hers. If she stands and it begins in mid-stride, its
/// standing foot is put on hers. Otherwise she is given time to change speed.
Vec3 ClipLayer::head_start_m(const Skeleton& skeleton, const Playing& playing, const Travel& travel,
                             const Vec3& clip_mps) const {
  const Clip& clip = *playing.performance->clip;
  const ClipFrame soon = clip.at(playing.time_s + 0.15f);
  const ClipFrame later = clip.at(playing.time_s + 0.35f);
  const bool sets_off = travel.velocity_mps.norm() < 0.2f && clip_mps.norm() > 0.4f;
  for (const Side side : sides) {
    if (!sets_off || !soon.feet[side].planted || !later.feet[side].planted) continue;
    Transform way = playing.frame.ground.inverse() * soon.ground;
    way.position *= leg_length_m(skeleton);
    const Joint foot = joint(side, Limb::foot);
    return horizontal(last_.pose[foot].position -
                      pose_of(skeleton, soon, travel.ground() * way)[foot].position);
  }
  return (travel.velocity_mps - clip_mps) * 0.15f;
}

bool ClipLayer::carry(const Skeleton& skeleton, Travel& travel) {
  const Playing* playing = owner(legs_part);
  if (playing == nullptr) return false;
  const Vec3 clip_mps =
      travel.ground().rotation * playing->stride.position * (leg_length_m(skeleton) / tick_s);
  if (carried_s_ == 0) {
    old_velocity_mps_ = travel.velocity_mps;
    gap_m_ = lead_m_ = head_start_m(skeleton, *playing, travel, clip_mps);
  }
  // The ground point goes from where it would have coasted to where the clip has it.
  carried_s_ += tick_s;
  gap_m_ += (clip_mps - old_velocity_mps_) * tick_s;
  const Vec3 lead_m = gap_m_ * smoothstep(two_steps_s, 0, carried_s_);
  const Vec3 velocity_mps = held_back(clip_mps - (lead_m - lead_m_) / tick_s,
                                      travel.position - last_.ground.position, leaning_mps);
  lead_m_ = lead_m;
  const float turn_rad = yaw_of(playing->stride.rotation * forward());
  travel = Travel::standing_on(
      {travel.position + velocity_mps * tick_s, about_y(travel.yaw_rad + turn_rad)});
  travel.velocity_mps = velocity_mps;
  return true;
}

void ClipLayer::pose_part(const Skeleton& skeleton, Part part, const WantedPose& beneath,
                          WantedPose& wanted) {
  const Playing* playing = owner(part);
  if (playing == nullptr) {
    fades_[part].step(skeleton, beneath, wanted);
    return;
  }
  const Transform ground{wanted.ground.position + lead_m_, wanted.ground.rotation};
  WantedPose goal{ground, pose_of(skeleton, playing->frame, ground), playing->frame.hands};
  if (part == legs_part) {
    pins_.step(skeleton, playing->frame.feet, wanted.ground.position.y(), goal.pose);
    pinned_hips_ = goal.pose[Joint::hips];
    for (const Side side : sides) wanted.footfall[side] = pins_.lands(side);
  } else if (part == trunk_part && playing == owner(legs_part)) {
    // The spine makes up for the pins' roll of the pelvis, and keeps the hands off the floor.
    Transform& hips = goal.pose[Joint::hips];
    const float floor_m = ground.position.y() - (pinned_hips_.position - hips.position).y();
    hips.rotation =
        straightening_for_hands(skeleton, goal.pose, floor_m).conjugate() * pinned_hips_.rotation;
  }
  fades_[part].step(skeleton, goal, wanted);
}

void ClipLayer::pose_body(const Skeleton& skeleton, WantedPose& wanted) {
  if (is_idle(legs_part) && is_idle(trunk_part)) return;
  const WantedPose beneath = wanted;
  if (!is_idle(legs_part)) pose_part(skeleton, legs_part, beneath, wanted);
  pose_part(skeleton, trunk_part, beneath, wanted);
}

void ClipLayer::pose_head_and_arms(const Skeleton& skeleton, WantedPose& wanted) {
  for (const Part part : {head_part, left_arm_part, right_arm_part}) {
    if (!is_idle(part)) pose_part(skeleton, part, WantedPose(wanted), wanted);
  }
  before_ = std::exchange(has_posed_, true) ? last_ : wanted;
  last_ = wanted;
}

}  // namespace umwelt
