#include "actors/mind/hands/grasp_ideas.hpp"

namespace umwelt {
namespace {

HandGrasp placed(const GripStyle& style, const Quat& rotation, const Vec3& aim) {
  return {style, {aim - rotation * style.focus, rotation}, style.touching};
}

/// Other things being equal, people take a small thing between finger and thumb, a ball in the
/// fingertips, and anything else in the whole hand, by its body.
float reluctance(GripStyle::Kind kind, const Chord& chord, const ThingBuild& build) {
  const float by_a_wall = chord.through_a_wall ? 1.0f : 0.0f;
  if (build.size() == ThingBuild::Size::tiny) return kind == GripStyle::Kind::pinch ? 0 : 5;
  if (build.is_round()) return kind == GripStyle::Kind::fingertips ? 0 : 1;
  if (kind == GripStyle::Kind::pinch) return 5 + by_a_wall;
  return (kind == GripStyle::Kind::wrap ? 0 : 1.5f) + by_a_wall;
}

}  // namespace

GraspIdeas::GraspIdeas(const Skeleton& skeleton, const ThingBuild& build, std::uint64_t seed)
    : build_(build),
      styles_{GripStyles({&skeleton, left}), GripStyles({&skeleton, right})},
      random_(seed) {}

GripStyle GraspIdeas::style_for(Side side, const Chord& chord, bool may_pinch) {
  const float width_m = chord.length_m();
  const float pinch_share = build_.size() == ThingBuild::Size::tiny ? 0.9f : 0.2f;
  if (may_pinch && width_m < 1.5f * widest_pinch_m && random_.uniform() < pinch_share)
    return styles_[side].pinch(width_m);
  return width_m > 0.012f && random_.uniform() < 0.55f ? styles_[side].wrap(width_m)
                                                       : styles_[side].fingertips(width_m);
}

std::optional<Grasp> GraspIdeas::one_hand(Side side, const Transform& pose, float yaw_rad,
                                          bool may_pinch) {
  const auto chord = build_.any_chord(random_);
  if (!chord || chord->length_m() > styles_[side].span_m()) return std::nullopt;
  const GripStyle style = style_for(side, *chord, may_pinch);

  const float turn_rad = sign(side) * radians(random_.uniform(-35, 60));
  const float pitch_rad = radians(random_.uniform(-65, 25));
  const float roll_rad = -sign(side) * radians(random_.uniform(-15, 125));
  const Quat natural = pose.rotation.conjugate() * about_y(yaw_rad + turn_rad) *
                       about_x(pitch_rad) * about_z(roll_rad);
  const Vec3 across = natural * style.across;
  Vec3 line = (chord->to - chord->from).normalized();
  line *= line.dot(across) < 0 ? -1.0f : 1.0f;
  line += random_.normal_vector() * radians(7);

  Grasp grasp{.weakness = reluctance(style.kind, *chord, build_)};
  grasp.hands[side] = placed(style, rotation_between(across, line) * natural, chord->middle());
  return grasp;
}

std::optional<Grasp> GraspIdeas::two_hands(const Transform& pose, float yaw_rad) {
  const Quat from_world = pose.rotation.conjugate();
  const Vec3 through = mix(build_.middle(), build_.skin()[random_.next() % build_.skin().size()],
                           random_.uniform(0, 0.6f));
  const Vec3 rightward = heading(yaw_rad - pi / 2 + radians(random_.uniform(-40, 40)));
  const auto faces = build_.sides_along(through, from_world * rightward);
  if (!faces) return std::nullopt;

  // Palms cannot get at what lies flat, so the fingers hang down and take it by the edge.
  const bool flat = transformed(pose, build_.bounds()).sizes().y() < 0.07f;
  const float cup =
      flat ? random_.uniform(0.3f, 0.8f) : std::max(random_.uniform(-0.3f, 0.7f), 0.0f);
  const float toe_in_rad = radians(random_.uniform(-15, 15) - 25 * cup * random_.uniform());
  const float pitch_rad = radians(flat ? random_.uniform(-80, -40) : random_.uniform(-50, 15));
  const float roll_rad = radians(90 + random_.normal() * 6 + 30 * cup * random_.normal());
  Grasp grasp;
  for (const Side side : sides) {
    const SurfacePoint& face = (*faces)[side];
    const Vec3 outward =
        (horizontal(pose.rotation * face.normal) + rightward * (0.1f * sign(side))).normalized();
    const Quat rotation = about_y(yaw_of(outward) + sign(side) * (pi / 2 + toe_in_rad)) *
                          about_x(pitch_rad) * about_z(-sign(side) * roll_rad);
    GripStyle style = styles_[side].palm(cup);
    style.approach = rotation.conjugate() * -outward;
    grasp.hands[side] = placed(style, from_world * rotation, face.position);
  }
  return grasp;
}

Grasp GraspIdeas::by_handle(Side side, const Handle& handle) {
  const Quat turn = from_rotation_vector(random_.normal_vector() * radians(6));
  Grasp grasp;
  grasp.hands[side] = placed(styles_[side].wrap(0.03f), turn * handle.hand,
                             handle.point + random_.normal_vector() * 0.012f);
  return grasp;
}

Grasp GraspIdeas::near(Grasp grasp) {
  for (std::optional<HandGrasp>& hand : grasp.hands) {
    if (!hand) continue;
    const float shift_m = hand->style.kind == GripStyle::Kind::pinch ? 0.002f : 0.005f;
    const Quat turn = from_rotation_vector(random_.normal_vector() * radians(6));
    hand = placed(hand->style, (turn * hand->thing_from_wrist.rotation).normalized(),
                  hand->thing_from_wrist * hand->style.focus + random_.normal_vector() * shift_m);
  }
  return grasp;
}

}  // namespace umwelt
