#include "actors/crowd/danger.hpp"

namespace umwelt::crowd {
namespace {

constexpr float clear_air_m = 100;
/// Contrast is lost at this optical depth, and a haze is first noticed at the next.
constexpr float blinding_depth = 3;
constexpr float noticed_depth = 0.3f;
constexpr float farthest_m = 15;
constexpr float stride_m = 0.5f;
/// By how much smoke must be thicker than where she is, to turn her back.
constexpr float forbidding_per_m = 0.6f;
constexpr float running_mps = 1.8f;
constexpr float enough_runners = 4;

bool is_in_view(const Member& me, const Vec2& place, float within_m, const FloorPlan& plan) {
  const Vec2 offset = place - me.place;
  return offset.dot(me.facing) > -0.2f * offset.norm() &&
         offset.norm() < std::min(within_m, me.visibility_m) && !plan.hides(me.place, place);
}

}  // namespace

float visibility_at(const Vec2& place, const Surroundings& surroundings) {
  if (surroundings.extinction_per_m.empty()) return clear_air_m;
  const float per_m = surroundings.extinction_per_m[surroundings.smoke_grid.cell_of(place)];
  return std::max(blinding_depth / std::max(per_m, blinding_depth / clear_air_m), 0.7f);
}

std::optional<Vec2> look_for_smoke(const Member& me, Random& random, const Situation& situation) {
  constexpr int lines = 4;
  const auto& [outsiders, listen, grid, extinction_per_m] = situation.surroundings;
  if (extinction_per_m.empty()) return std::nullopt;
  const float offset = random.uniform();
  for (int line = 0; line < lines; ++line) {
    const float angle_rad = ((static_cast<float>(line) + offset) / lines - 0.5f) * radians(200);
    Vec2 direction = me.facing * std::cos(angle_rad) + rightward(me.facing) * std::sin(angle_rad);
    float depth = 0;
    for (int i = 0; static_cast<float>(i) * stride_m < farthest_m; ++i) {
      const int cell = grid.cell_of(me.place + direction * (static_cast<float>(i) * stride_m));
      depth += extinction_per_m[cell] * stride_m;
      if (depth < noticed_depth) continue;
      if (!situation.setup.plan.hides(me.place, grid.centre(cell))) return direction;
      break;
    }
  }
  return std::nullopt;
}

bool sees_smoke_on(const NavigationField& route, const Member& me, const Situation& situation) {
  const auto& [outsiders, listen, grid, extinction_per_m] = situation.surroundings;
  if (extinction_per_m.empty()) return false;
  const float here_per_m = extinction_per_m[grid.cell_of(me.place)];
  Vec2 place = me.place;
  for (int i = 0; static_cast<float>(i) * stride_m < std::min(farthest_m, me.visibility_m); ++i) {
    place += route.way_at(place) * stride_m;
    const int cell = grid.cell_of(place);
    if (extinction_per_m[cell] > here_per_m + forbidding_per_m)
      return !situation.setup.plan.hides(me.place, grid.centre(cell));
  }
  return false;
}

void Conspicuous::gather(const Bodies& bodies, std::span<const Member> members) {
  runners_.clear();
  stranded_.clear();
  std::vector<Vec2> running;
  std::vector<Vec2> waiting;
  for (std::uint32_t slot = 0; slot < bodies.size(); ++slot) {
    const Body& body = bodies[slot];
    if (body.velocity_mps.squaredNorm() > running_mps * running_mps &&
        (body.is_outsider() || !is_calm(members[body.who].state))) {
      runners_.push_back(body);
      running.push_back(bodies.place(slot));
    }
  }
  for (std::uint32_t i = 0; i < members.size(); ++i) {
    if (members[i].state != MemberState::stranded) continue;
    stranded_.push_back(i);
    waiting.push_back(members[i].place);
  }
  runners_near_.sort(running);
  stranded_near_.sort(waiting);
}

Conspicuous::Runners Conspicuous::runners_seen_by(const Member& me, const FloorPlan& plan) const {
  Runners seen;
  runners_near_.for_each_within(me.place, farthest_m, [&](std::uint32_t slot) {
    const Vec2& place = runners_near_.place(slot);
    const Body& body = runners_[runners_near_.given_at(slot)];
    const Vec2 offset = place - me.place;
    const bool is_best_lead =
        offset.dot(body.velocity_mps) > 0 &&
        (!seen.ahead || offset.squaredNorm() < (*seen.ahead - me.place).squaredNorm());
    if (offset.isZero() || (seen.count >= enough_runners && !is_best_lead) ||
        !is_in_view(me, place, farthest_m, plan))
      return;
    seen.count += body.is_outsider() ? 0.25f : 1;
    if (offset.dot(body.velocity_mps) < 0) seen.oncoming_mps += body.velocity_mps;
    seen.toward = offset.normalized();
    if (is_best_lead && !plan.is_crossed({me.place, place})) seen.ahead = place;
  });
  return seen;
}

std::optional<std::uint32_t> Conspicuous::stranded_seen_by(const Member& me,
                                                           const Situation& situation) const {
  std::optional<std::uint32_t> nearest;
  float nearest_m = 10;
  stranded_near_.for_each_within(me.place, nearest_m, [&](std::uint32_t slot) {
    const Vec2& place = stranded_near_.place(slot);
    const std::uint32_t who = stranded_[stranded_near_.given_at(slot)];
    if (situation.members[who].state != MemberState::stranded ||
        !is_in_view(me, place, nearest_m, situation.setup.plan) ||
        situation.setup.plan.is_crossed({me.place, place}))
      return;
    nearest = who;
    nearest_m = (place - me.place).norm();
  });
  return nearest;
}

}  // namespace umwelt::crowd
