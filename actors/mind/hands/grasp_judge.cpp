#include "actors/mind/hands/grasp_judge.hpp"

#include "actors/mind/hands/holding.hpp"
#include "actors/mind/hands/offer.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

/// She would like this much room between her fingers and the giver's.
constexpr float elbow_room_m = 0.035f;

std::vector<Surface> surfaces_round(const Belief& belief, const Track& thing) {
  std::vector<Surface> surfaces{*thing.surface()};
  const Sphere around{thing.position, thing.radius_m() + 0.45f};
  for (const auto& [id, track] : belief.tracks()) {
    const auto surface = track.surface();
    if (surface && id != thing.id && !hand_holding(belief, track.name) &&
        nearest({&*surface, 1}, around, 0)) {
      surfaces.push_back(*surface);
    }
  }
  return surfaces;
}

/// About where the wrists will be.
WristGoals near_to(const Track& thing, const Transform& ground, std::optional<Side> only) {
  const Vec3 toward_her = (ground.position + up() * 1.2f - thing.position).normalized();
  WristGoals wrists;
  for (const Side side : sides) {
    const Vec3 aside = ground.rotation * Vec3(sign(side) * (only ? 0.03f : thing.radius_m()), 0, 0);
    if (only.value_or(side) == side) wrists[side] = thing.position + toward_her * 0.1f + aside;
  }
  return wrists;
}

float opposition_in(const Grasp& grasp,
                    const std::array<pooled::Vector<SensorContact>, 2>& contacts, EntityId thing) {
  if (grasp.is_two_handed()) return opposition(contacts[left], contacts[right], thing);
  return opposition(contacts[grasp.hands[right] ? right : left], thing);
}

}  // namespace

GraspJudge::GraspJudge(const Me& me, const Track& thing, const ThingBuild& build,
                       const GraspWish& wish, const Transform& ground)
    : skeleton_(&me.skeleton),
      build_(build),
      wish_(wish),
      ground_(ground),
      surfaces_(surfaces_round(me.belief, thing)),
      support_y_(support_height(surfaces_)),
      other_hands_(hands_on(me.belief, thing)),
      one_arm_(me.skeleton, ground, near_to(thing, ground, wish.side())),
      both_arms_(me.skeleton, ground, near_to(thing, ground, std::nullopt)) {}

bool GraspJudge::is_outdated(const Track& thing, const Transform& ground) const {
  const auto differ = [](const Transform& a, const Transform& b) {
    return (a.position - b.position).norm() > 0.03f ||
           a.rotation.angularDistance(b.rotation) > radians(7);
  };
  return differ(thing.form->pose, thing_pose()) || differ(ground, ground_);
}

void GraspJudge::remember_hands_from(const GraspJudge& earlier) {
  if (other_hands_.empty()) other_hands_ = earlier.other_hands_;
}

bool GraspJudge::lift_clear(Grasp& idea) const {
  if (!support_y_) return true;
  const Vec3 upward = thing_pose().rotation.conjugate() * up();
  for (const Side side : sides) {
    if (!idea.hands[side]) continue;
    auto& [style, thing_from_wrist, shape] = *idea.hands[side];
    thing_from_wrist.position +=
        upward *
        lift_to_clear_m({skeleton_, side}, style, thing_pose() * thing_from_wrist, *support_y_);
    const float hovering_m = style.kind == GripStyle::Kind::pinch ? 0.002f : 0.025f;
    if (surfaces_.front().shape->bounds().exteriorDistance(thing_from_wrist * style.focus) >
        hovering_m)
      return false;
  }
  return true;
}

std::optional<float> GraspJudge::guess(const Grasp& idea, float to_beat) {
  const auto strain = (idea.is_two_handed() ? both_arms_ : one_arm_).roughly(wrists_of(idea));
  if (!strain || *strain + idea.weakness + imbalance(idea) > to_beat) return std::nullopt;
  const float cost = *strain + hands_cost(idea);
  return cost < to_beat ? std::optional(cost) : std::nullopt;
}

std::optional<Grasp> GraspJudge::try_out(const Grasp& idea) const {
  Grasp grasp = idea;
  std::array<pooled::Vector<SensorContact>, 2> contacts;

  for (const Side side : sides) {
    if (!grasp.hands[side]) continue;
    const HandRig rig{skeleton_, side};
    auto& [style, thing_from_wrist, shape] = *grasp.hands[side];
    const Transform meant = thing_pose() * thing_from_wrist;
    const auto wrist = bring_on(rig, style, meant, surfaces_);
    if (!wrist) return std::nullopt;
    TrialGrasp trial = close_on(rig, style, *wrist, surfaces_);
    thing_from_wrist = thing_pose().inverse() * *wrist;
    shape = trial.shape;
    const float short_by_m = (meant.position - wrist->position).norm();
    grasp.weakness += idea.is_two_handed() ? 0.7f * trial.weakness + 4 * short_by_m
                                           : trial.weakness + 20 * short_by_m;
    contacts[side] = std::move(trial.contacts);
  }
  const float opposed = opposition_in(idea, contacts, surfaces_.front().id);
  if (opposed < holding_opposition + 0.2f) return std::nullopt;
  grasp.weakness += 4 * (1 - opposed);
  return grasp;
}

std::optional<float> GraspJudge::cost(const Grasp& grasp) const {
  const auto strain =
      ArmStrain::exactly(*skeleton_, ground_, wrists_of(grasp), surfaces().subspan(1));
  return strain ? std::optional(*strain + hands_cost(grasp)) : std::nullopt;
}

Wrists GraspJudge::wrists_of(const Grasp& grasp) const {
  Wrists wrists;
  for (const Side side : sides) {
    if (grasp.hands[side]) wrists[side] = thing_pose() * grasp.hands[side]->thing_from_wrist;
  }
  return wrists;
}

float GraspJudge::hands_cost(const Grasp& grasp) const {
  float cost = grasp.weakness + imbalance(grasp);
  for (const Side side : sides) {
    if (!grasp.hands[side]) continue;
    const HandRig rig{skeleton_, side};
    const HandGrasp& hand = *grasp.hands[side];
    cost += crowding(rig, hand);
    if (wish_.to_give) cost += 14 * share_covered(rig.sensors(hand.thing_from_wrist, hand.shape));
    if (wish_.handle) {
      cost += 8 * hand.thing_from_wrist.rotation.angularDistance(wish_.handle->hand);
    } else if (!grasp.is_two_handed()) {
      const Shape& shape = *surfaces_.front().shape;
      const Rest rest = best_rest(rig, hand.shape, shape, hand.thing_from_wrist.inverse());
      cost += rest.awkwardness * (wish_.from_hand ? 0.5f : 1);
      cost += looming(hand);
    }
  }
  return cost;
}

float GraspJudge::imbalance(const Grasp& grasp) const {
  if (wish_.handle) return 0;
  Vec3 held_at = Vec3::Zero();
  for (const std::optional<HandGrasp>& hand : grasp.hands) {
    if (hand) held_at += hand->thing_from_wrist * hand->style.focus;
  }
  held_at /= grasp.is_two_handed() ? 2.0f : 1.0f;
  const Vec3 to_weight = thing_pose().rotation * (build_.middle() - held_at);
  // What hangs below the fingers is steady, and what stands over them or sticks out is not.
  const float lever_m = horizontal(to_weight).norm() + 0.3f * std::abs(to_weight.y());
  return lever_m * (wish_.to_give || wish_.from_hand || grasp.is_two_handed() ? 12.0f : 45.0f);
}

float GraspJudge::looming(const HandGrasp& hand) const {
  if (wish_.to_give || wish_.from_hand || build_.is_round()) return 0;
  const Vec3 approach =
      thing_pose().rotation * hand.thing_from_wrist.rotation * hand.style.approach;
  const float height_m = transformed(thing_pose(), build_.bounds()).sizes().y();
  return 3 * smoothstep(0.06f, 0.08f, height_m) * smoothstep(0.3f, 0.8f, -approach.y());
}

bool GraspJudge::is_forgiving(const Grasp& grasp) const {
  // A little further off, and higher or lower.
  constexpr float error_m = 0.002f;
  return std::ranges::all_of(std::array{-error_m, error_m}, [&](float rise_m) {
    std::array<pooled::Vector<SensorContact>, 2> contacts;
    for (const Side side : sides) {
      if (!grasp.hands[side]) continue;
      const GripStyle& style = grasp.hands[side]->style;
      Transform wrist = thing_pose() * grasp.hands[side]->thing_from_wrist;
      wrist.position += up() * rise_m - wrist.rotation * style.approach * error_m;
      contacts[side] = close_on({skeleton_, side}, style, wrist, surfaces_).contacts;
    }
    return opposition_in(grasp, contacts, surfaces_.front().id) > holding_opposition;
  });
}

float GraspJudge::crowding(const HandRig& rig, const HandGrasp& hand) const {
  if (other_hands_.empty()) return 0;
  const Transform& wrist = hand.thing_from_wrist;
  const Transform nearing = wrist * Transform{-0.035f * hand.style.approach};
  const float gap_m =
      std::min({gap_between_m(rig.sensors(wrist, hand.shape), other_hands_),
                gap_between_m(rig.sensors(wrist, hand.style.open), other_hands_),
                gap_between_m(rig.sensors(nearing, hand.style.open), other_hands_)});
  const float lack = std::max(1 - gap_m / elbow_room_m, 0.0f);
  return 30 * lack * lack + 3 * smoothstep(2.5f * elbow_room_m, 0, gap_m);
}

float GraspJudge::share_covered(const HandSensors& sensors) const {
  float covered = 0;
  for (const Vec3& point : build_.skin()) {
    const std::array spot{Sphere{point, 0}};
    covered += smoothstep(1.6f * elbow_room_m, 0, gap_between_m(sensors, spot));
  }
  return covered / static_cast<float>(std::max<std::size_t>(build_.skin().size(), 1));
}

}  // namespace umwelt
