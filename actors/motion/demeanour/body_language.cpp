#include "actors/motion/demeanour/body_language.hpp"

#include "actors/motion/demeanour/arm_placing.hpp"
#include "actors/motion/demeanour/crossed_legs.hpp"
#include "body/limb_ik.hpp"
#include "body/morphs.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

/// How soon a part is given up to something that needs it.
constexpr float yielding_s = 0.55f;

/// Whether no hand is going where the trunk would have to help it.
bool leaves_trunk_free(const Skeleton& skeleton, const Intent& intent, const Transform& ground) {
  return !intent.poise && std::ranges::all_of(sides, [&](Side side) {
    const std::optional<Reach>& reach = intent.hands[side];
    const Vec3 shoulder = ground * skeleton.rest[joint(side, Limb::upper_arm)].position;
    // With no shape, it only carries something.
    return !reach || (!reach->shape && !reach->timing && !reach->bound_for &&
                      (reach->wrist.position - shoulder).norm() < 0.85f * arm_length_m(skeleton));
  });
}

}  // namespace

float BodyLanguage::Easing::follow(float wanted, float settle_s) {
  goal = mix(goal, wanted, ease_per_tick(0.17f * settle_s));
  if (wanted == 0 && goal < 1e-4f) goal = 0;
  return fade(now, goal, 0.75f * settle_s);
}

void BodyLanguage::Taken::follow(float strength, const Intent& intent,
                                 const std::array<bool, 2>& is_free, float settle_s) {
  body.follow(strength, settle_s);
  // Her foot has to be down before she is up.
  legs.follow(strength > 0 && recipe->crosses_legs ? 1 : 0, intent.seat ? 1.2f : 0.7f);
  for (const Side side : sides) {
    const bool has_hand = strength > 0 && recipe->hands[source(side)] && is_free[side] &&
                          (is_free[other(side)] || !recipe->needs_both_hands);
    hands[side].follow(has_hand ? 1 : 0, intent.hands[side] ? yielding_s : settle_s);
  }
}

bool BodyLanguage::Taken::is_gone() const {
  return body.now.value + legs.now.value + hands[left].now.value + hands[right].now.value == 0;
}

BodyLanguage::BodyLanguage(const Skeleton& skeleton, const Appearance& appearance, Random random)
    : form_(skeleton, appearance), eyes_(random) {}

void BodyLanguage::cue(const Skeleton& skeleton, const Intent& intent, Footing footing,
                       const Transform& ground, std::optional<float> face_m) {
  const bool is_busy = footing == Footing::busy;
  const std::array<bool, 2> is_free{!is_busy && !intent.hands[left],
                                    !is_busy && !intent.hands[right]};
  for (const Side side : sides)
    fade(arms_free_[side], is_free[side] ? 1 : 0, is_free[side] ? 0.9f : yielding_s);
  const bool has_trunk = !is_busy && leaves_trunk_free(skeleton, intent, ground);
  fade(trunk_free_, has_trunk ? 1 : 0, has_trunk ? 1.2f : 0.7f);
  fade(seated_, footing == Footing::seated ? 1 : 0, 0.8f);

  mood_.step(intent.demeanour);
  take_posture(intent, footing, is_free);
  gather_manner(footing);
  for (Vec3& shift_m : stance_m_) shift_m *= has_trunk ? skeleton.scale : 0;
  const bool is_at_leisure = footing != Footing::walking && is_free[left] && is_free[right];
  eyes_rad_ = eyes_.step(is_at_leisure ? face_m : std::nullopt, intent.absorption < 0.95f, manner_);
  attending_.follow(intent.gaze && !eyes_.is_averted() ? 1 : 0, 0.7f);
}

void BodyLanguage::take_posture(const Intent& intent, Footing footing,
                                const std::array<bool, 2>& is_free) {
  const auto [named, strength] = choice_.step(intent.demeanour, footing == Footing::walking);
  const PostureRecipe* recipe = nullptr;
  if (named != nullptr && footing != Footing::busy)
    recipe = footing == Footing::seated ? &named->seated : &named->standing;
  // The right hand leads, unless it alone is busy.
  const bool mirrored = recipe != nullptr && !is_free[right] && is_free[left];
  const auto is_wanted = [&](const Taken& taken) {
    return taken.recipe == recipe && taken.mirrored == mirrored;
  };
  if (recipe != nullptr && std::ranges::none_of(taken_, is_wanted))
    taken_.push_back({recipe, mirrored});

  for (Taken& taken : taken_) {
    // What is left goes as fast as what is taken comes, so that the shares add up to 1.
    const float settle_s = (recipe != nullptr ? recipe : taken.recipe)->settle_s;
    taken.follow(is_wanted(taken) ? strength : 0, intent, is_free, settle_s);
  }
  std::erase_if(taken_, [&](const Taken& taken) { return !is_wanted(taken) && taken.is_gone(); });

  stance_m_.fill(Vec3::Zero());
  if (recipe == nullptr || footing != Footing::standing) return;
  for (const Side side : sides)
    stance_m_[side] =
        recipe->feet_m[mirrored ? other(side) : side].cwiseProduct(Vec3(sign(side), 0, -1));
}

void BodyLanguage::gather_manner(Footing footing) {
  manner_ = {};
  float postured = 0;
  for (const Taken& taken : taken_) {
    manner_.add(taken.recipe->manner, taken.body.now.value);
    postured += taken.body.now.value;
  }
  // A posture says with the body much of what its emotion would.
  const Manner& feeling = mood_.feeling();
  const float said = 0.6f * saturate(postured);
  const Expression own = manner_.face;
  manner_.add(feeling, 1 - said);
  manner_.add({.blinking = feeling.blinking, .averting = feeling.averting}, said);
  // Its own face is for when she feels nothing.
  const float unmoved = smoothstep(0.5f, 0, std::ranges::max(feeling.face));
  for (int morph = 0; morph < morph_count; ++morph) {
    manner_.face[morph] = feeling.face[morph] + (morph == blink ? 1 : unmoved) * own[morph];
  }
  manner_.add(mood_.impulse(), 1);

  tremor_s_ = manner_.tremble > 0 && footing != Footing::busy ? tremor_s_ + tick_s : 0;
  const float tremor =
      manner_.tremble * (std::sin(53 * tremor_s_) + 0.7f * std::sin(37 * tremor_s_));
  manner_.shoulders_rad.x() += radians(0.5f) * tremor;
  manner_.arms_rad.z() += radians(0.5f) * tremor;
  manner_.head_rad.y() += radians(0.12f) * tremor;
}

Posture BodyLanguage::carried(const Skeleton& skeleton, const Posture& posture) const {
  Posture trunk = manner_.trunk;
  for (float* length_m : {&trunk.crouch_m, &trunk.setback_m, &trunk.sway_m})
    *length_m *= skeleton.scale;
  // A seat may have a back in the way.
  trunk.lean_rad = mix(trunk.lean_rad, std::max(trunk.lean_rad, 0.0f), seated_.value);
  trunk.pelvis_roll_rad *= 1 - seated_.value;
  return plus(posture, trunk, trunk_free_.value);
}

void BodyLanguage::pose_legs(const Skeleton& skeleton, Pose& pose) const {
  float crossed = 0;
  for (const Taken& taken : taken_) crossed += taken.legs.now.value;
  if (crossed > 0) cross_legs(skeleton, saturate(crossed), pose);
}

HeadCarriage BodyLanguage::head_carriage() const {
  Vec3 head_rad = manner_.head_rad;
  // A hanging head comes up to look at something, or the eyes would seem to roll.
  head_rad.x() += 0.55f * attending_.value * manner_.downcast_rad;
  return {head_rad * mix(0.5f, 1, trunk_free_.value), eyes_rad_, manner_.downcast_rad};
}

ArmSwing BodyLanguage::swung(Side side, const ArmSwing& swing) const {
  const float free = arms_free_[side].value;
  const float times = std::max(1 + free * manner_.swing, 0.0f);
  return {times * swing.forward_rad + free * manner_.arms_rad.y(),
          times * swing.elbow_rad + free * manner_.arms_rad.z()};
}

void BodyLanguage::pose_arm(const Skeleton& skeleton, Side side, WantedPose& wanted) {
  pooled::Vector<PlaceShare> places;
  float placed = 0;
  for (const Taken& taken : taken_) {
    const float share = taken.hands[side].now.value;
    if (share > 0) places.push_back({&*taken.recipe->hands[taken.source(side)], share});
    placed += share;
  }
  for (PlaceShare& place : places) place.share /= std::max(placed, 1.0f);
  const float free = arms_free_[side].value;
  const Vec2 shoulder_rad = free * manner_.shoulders_rad;
  const float spread_rad = free * (1 - seated_.value) * manner_.arms_rad.x();
  HandShape& shape = wanted.hands[side];
  if (manner_.clench > 0)
    shape = mix(shape, curled_hand(1), free * smoothstep(0, 0.6f, manner_.clench));
  const float moved = placed + shoulder_rad.norm() + std::abs(spread_rad);
  if (moved == 0) return;

  form_.follow(skeleton, wanted.pose);
  ArmPlacing arm(skeleton, form_, side, wanted.pose, wanted.hands);
  arm.spread(spread_rad);
  arm.place(places, shoulder_rad, smoothstep(0, 0.1f, moved), giving_way_m_);
}

}  // namespace umwelt
