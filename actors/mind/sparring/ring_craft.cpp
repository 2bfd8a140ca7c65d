#include "actors/mind/sparring/ring_craft.hpp"

#include "actors/mind/manners.hpp"
#include "actors/motion/gait/footprint.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

constexpr float out_of_reach_m = 1.18f;
constexpr float fastest_mps = 1.2f;
constexpr float giving_ground_mps = 0.3f;
/// Inside the edge of the play area.
constexpr float ring_margin_m = 0.3f;
/// In less she would crowd them, and from its edge she is within reach of the middle.
constexpr float least_ring_m = 1.6f;
constexpr float edge_margin_m = 0.25f;
/// She can stop within this long, and her back foot and elbows need this much room.
constexpr float foresight_s = 0.3f;
constexpr float room_m = 0.35f;

std::optional<Box> inside(const Me& me, const Track& opponent, float margin_m, float least_half_m) {
  const std::optional<Box>& area = me.belief.play_area();
  if (!area || opponent.name != "user") return std::nullopt;
  const Vec3 half = (area->sizes() / 2 - Vec3::Constant(margin_m)).cwiseMax(least_half_m);
  return Box(Vec3(horizontal(area->center()) - half), Vec3(horizontal(area->center()) + half));
}

}  // namespace

Vec3 RingCraft::step(const Me& me, const Track& opponent, std::optional<float> range_m,
                     Random& random) {
  left_s_ -= tick_s;
  if (left_s_ <= 0) {
    left_s_ = random.uniform(0.6f, 1.8f);
    circling_mps_ = random.uniform() < 0.3f ? 0 : random.uniform(-0.55f, 0.55f);
    slack_m_ = random.uniform(-0.08f, 0.12f);
  }
  const Vec3 way = horizontal(opponent.position - me.belief.here());
  const float their_scale =
      std::clamp((face_of(opponent) - opponent.position).y() / 1.5f, 0.7f, 1.3f);
  const float too_far_m = way.norm() - range_m.value_or(out_of_reach_m * their_scale + slack_m_);
  const Vec3 onward = way.normalized();
  return clamp_length(range_m ? Vec3(onward * (6 * too_far_m))
                              : Vec3(onward * std::max(2 * too_far_m, -giving_ground_mps) +
                                     onward.cross(up()) * circling_mps_),
                      fastest_mps);
}

std::optional<Box> ring_for(const Me& me, const Track& opponent) {
  return inside(me, opponent, ring_margin_m, least_ring_m / 2);
}

bool is_at_the_edge(const Me& me, const Track& opponent) {
  const std::optional<Box> safe = inside(me, opponent, edge_margin_m, edge_margin_m);
  return safe && !safe->contains(horizontal(opponent.position));
}

Vec3 kept_clear(const Me& me, const std::optional<Box>& ring, const Vec3& velocity_mps) {
  const Vec3& here = me.belief.here();
  Vec3 way = velocity_mps * foresight_s;
  if (ring) {
    const Vec3 end = horizontal(here + way).cwiseMax(ring->min()).cwiseMin(ring->max());
    way = clamp_length(end - horizontal(here), fastest_mps * foresight_s);
  }
  const pooled::Vector<Surface> near = me.belief.fixtures_in(
      {Vec3(here - Vec3(1.2f, 0.6f, 1.2f)), Vec3(here + Vec3(1.2f, 1.6f, 1.2f))});
  const auto is_clear = [&](const Vec3& step) {
    const Vec3 edge = here + step + step.normalized() * room_m;
    const std::optional<float> floor_y = height_under(near, edge);
    return floor_y && std::abs(*floor_y - here.y()) < 0.08f &&
           std::ranges::none_of(
               std::array{0.35f, 0.75f, 1.3f},
               [&](float height_m) {
                 return me.belief.space().at(edge + up() * height_m) == Occupancy::occupied ||
                        nearest(near, {edge + up() * height_m, 0.15f}, 0);
               });
  };
  for (const float turn_deg : {0.0f, 40.0f, -40.0f, 75.0f, -75.0f}) {
    const Vec3 step = about_y(radians(turn_deg)) * way * std::cos(radians(0.8f * turn_deg));
    if (is_clear(step)) return step / foresight_s;
  }
  return Vec3::Zero();
}

}  // namespace umwelt
