#include "actors/motion/speech/speaker.hpp"

namespace umwelt {
namespace {

using enum AccentKind;

/// The springs of head and brows trail by about this, so they are cued that much early.
constexpr float spring_lag_s = 0.05f;
constexpr float spring_settle_s = 0.12f;
/// What she holds, or all but touches, she does not point at.
constexpr float nearest_pointed_m = 0.55f;

/// 1 at the moment, and 0 from so long before and after it.
float swell(float since_s, float before_s, float after_s) {
  return smoothstep(-before_s, 0, since_s) * smoothstep(after_s, 0, since_s);
}

Vec3 nod_or_shake(const Accent& accent, float since_s) {
  if (accent.kind == denial || accent.kind == shrug)
    return {0, radians(7) * std::sin(2 * pi * 2.3f * since_s) * swell(since_s - 0.1f, 0.4f, 0.6f),
            0};
  const float depth_deg = accent.is_focus ? 4.5f : 2.5f;
  const float lift =
      0.4f * swell(since_s + 0.2f, 0.2f, 0.15f) - swell(since_s - 0.04f, 0.18f, 0.32f);
  return {radians(accent.kind == assent ? 8 : depth_deg) * lift, 0, 0};
}

/// The stirred gesture more widely, and the downcast less.
float expansiveness(const Emotions& felt) {
  using enum Emotion;
  return 1 + 0.5f * std::max(felt[joy], felt[anger]) -
         0.6f * std::max({felt[distress], felt[disappointment], felt[fear]});
}

}  // namespace

void Speaker::begin(std::shared_ptr<const Line> line, const Utterance* utterance, float level_db) {
  for (GesturingArm& arm : arms_) arm.drop_cues();
  lips_.reset();
  emphasis_ = {};
  aversions_.clear();
  if (utterance == nullptr) return;
  lips_.emplace(*utterance, level_db);
  emphasis_ = discourse_.emphasise(*line, *utterance);
  line_ = std::move(line);
  ticks_ = -1;
  seconds_ = utterance->seconds();
  plan_aversions();
}

void Speaker::cue(const Intent& intent, const Transform& ground, bool can_gesture) {
  constexpr float afterglow_s = 1.5f;
  const float time_s = seconds_in(lips_ ? ++ticks_ : ticks_);
  if (lips_ && time_s > seconds_ + afterglow_s) begin(nullptr, nullptr, 0);
  if (line_) share_out_gestures(intent, ground);
  line_.reset();
  for (const Side side : sides) {
    if (!can_gesture || intent.hands[side]) arms_[side].give_way(time_s);
  }

  // Only words that are broken off leave a shape to fade.
  const Expression wanted = lips_ ? lips_->at(time_s) : Expression{};
  const bool follows = lips_ && time_s > breath_before_s / 2;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const float eased = mix(visemes_[i], wanted[i], ease_per_tick(0.04f));
    visemes_[i] = follows || eased < 1e-3f ? wanted[i] : eased;
  }
  talking_.follow(lips_ && time_s < seconds_ ? 1 : 0, 0.35f);
  move_head(intent, ground);
}

void Speaker::share_out_gestures(const Intent& intent, const Transform& ground) {
  const float size = expansiveness(intent.demeanour.emotions);
  Side leader = random_.uniform() < 0.7f ? right : left;
  if (intent.hands[leader]) leader = other(leader);
  const bool beats_with_both = emphasis_.accents.size() > 2 && random_.uniform() < 0.35f * size;
  for (Accent& accent : emphasis_.accents) {
    const Vec3 local = ground.inverse() * accent.place;
    if (accent.kind == point && horizontal(local).norm() < nearest_pointed_m) accent.kind = beat;
    const bool is_slight =
        accent.kind == beat && !accent.is_focus && random_.uniform() > 0.75f * size;
    if (accent.kind == assent || is_slight) continue;
    Side side = accent.kind == second_of_two ? other(leader) : leader;
    if (accent.kind == point && std::abs(yaw_of(local)) > radians(15))
      side = local.x() < 0 ? left : right;
    GesturingArm::Cue cue{accent, random_.uniform(), size};
    if (intent.hands[side]) {
      side = other(side);
      // One hand has to mark both halves of a contrast, and cannot point far across the body.
      const bool is_across = accent.kind == point && std::abs(yaw_of(local)) > radians(60);
      if (accent.kind == second_of_two || is_across) cue.accent.kind = beat;
    }
    arms_[side].add(cue);
    if (takes_both_hands(accent.kind) ||
        (accent.kind == beat && accent.is_focus && beats_with_both))
      arms_[other(side)].add(cue);
  }
}

/// People look away as they start on a turn and at most themes, and back for the news.
void Speaker::plan_aversions() {
  constexpr float shortest_turn_s = 2;
  constexpr float handing_over_s = 0.8f;
  if (seconds_ < shortest_turn_s) return;
  const float side = random_.uniform() < 0.5f ? 1 : -1;
  for (const Clause& clause : emphasis_.clauses) {
    const bool greets = std::ranges::any_of(emphasis_.accents, [&](const Accent& accent) {
      return accent.kind == greeting && accent.time_s >= clause.begin_s &&
             accent.time_s <= clause.end_s;
    });
    const bool is_first = &clause == emphasis_.clauses.data();
    if (greets || (!is_first && (clause.asks || random_.uniform() > 0.6f))) continue;
    const float begin_s = clause.begin_s - 0.25f;
    const float end_s = std::min(std::clamp(clause.rheme_s, begin_s + 0.75f, begin_s + 1.6f),
                                 seconds_ - handing_over_s);
    const bool is_too_soon = !aversions_.empty() && begin_s < aversions_.back().end_s + 0.8f;
    if (end_s < begin_s + 0.5f || is_too_soon) continue;
    aversions_.push_back(
        {begin_s,
         end_s,
         {radians(random_.uniform(-12, 8)), side * radians(random_.uniform(14, 22))}});
  }
}

Vec3 Speaker::move_eyes(const Intent& intent, const Transform& ground, float time_s) {
  glance_.reset();
  eyes_rad_.setZero();
  Vec3 head_rad = Vec3::Zero();
  // The eyes are the mind's while it needs them for the way or for work.
  if (intent.stride || intent.step || intent.fighting || intent.absorption > 0.9f) return head_rad;
  for (const Accent& accent : emphasis_.accents) {
    const float since_s = time_s - accent.time_s;
    if (accent.kind == point && since_s > -0.55f && since_s < 0.15f &&
        std::abs(yaw_of(ground.inverse() * accent.place)) < radians(110))
      glance_ = accent.place;
  }
  for (const auto& [begin_s, end_s, eyes_rad] : aversions_) {
    if (intent.gaze && !glance_ && time_s > begin_s && time_s < end_s) eyes_rad_ = eyes_rad;
    head_rad.head<2>() +=
        0.4f * eyes_rad *
        (smoothstep(0, 0.4f, time_s - begin_s) - smoothstep(0, 0.4f, time_s - end_s));
  }
  return head_rad;
}

void Speaker::move_head(const Intent& intent, const Transform& ground) {
  const float time_s = seconds_in(ticks_) + spring_lag_s;
  Vec3 head_rad = move_eyes(intent, ground, time_s);
  float brows = 0;
  for (const Accent& accent : emphasis_.accents) {
    const float since_s = time_s - accent.time_s;
    head_rad += nod_or_shake(accent, since_s);
    if (accent.is_focus || accent.kind == greeting || accent.kind == shrug)
      brows = std::max(brows, 0.55f * swell(since_s, 0.2f, 0.55f));
  }
  for (const Clause& clause : emphasis_.clauses) {
    if (!clause.asks) continue;
    const float asking = saturate(1.5f * swell(time_s - clause.end_s, 0.7f, 1.1f));
    head_rad += Vec3(radians(2), 0, radians(5)) * asking;
    brows = std::max(brows, 0.6f * asking);
  }
  head_rad_.follow(head_rad, spring_settle_s);
  brows_.follow(brows * (1 - intent.demeanour.emotions[Emotion::anger]), spring_settle_s);
}

HeadCarriage Speaker::added_to(HeadCarriage carriage) const {
  carriage.head_rad += head_rad_.value;
  if (!eyes_rad_.isZero() || glance_) carriage.eyes_rad = eyes_rad_;
  return carriage;
}

void Speaker::pose_arms(const Skeleton& skeleton, const Intent& intent, WantedPose& wanted) {
  for (const Side side : sides)
    arms_[side].pose(skeleton, seconds_in(ticks_), wanted.seated, intent.terrain, wanted.pose,
                     wanted.hands[side]);
}

void Speaker::add_to(Expression& face) const {
  add_visemes(visemes_, talking_.value, face);
  const float raised = saturate(brows_.value);
  face[outer_brow_up] = mix(face[outer_brow_up], 1, raised);
  // More of this would look worried.
  face[inner_brow_up] = mix(face[inner_brow_up], 1, 0.45f * raised);
}

}  // namespace umwelt
