#include "actors/mind/routes/cover.hpp"

#include <utility>

#include "perception/memory/in_view.hpp"

namespace umwelt {
namespace {

constexpr float within_m = 12;
constexpr int spots_a_tick = 20;
/// She would walk this much further to be hidden from everywhere near the seeker, and not just
/// from where they stand.
constexpr float exposure_toll_m = 25;
constexpr float unseen_toll_m = 3;
constexpr float crouch_toll_m = 4;
constexpr float facing_a_wall_toll_m = 3;
/// Dearer than any walk and any other toll.
constexpr float shown_toll_m = 100;
/// With no cover to be had, she at least gets far away.
constexpr float worth_of_distance = 4;
constexpr float elbow_room_m = 0.8f;

// Points of her outline, as shares of her height: to her right, up, and ahead. Cells make cover
// seem a little larger than it is, so these are a little outside her.
using Outline = std::array<std::array<float, 3>, 5>;
constexpr Outline upright{
    {{0, 0.97f, 0}, {0.13f, 0.7f, 0}, {-0.13f, 0.7f, 0}, {0, 0.45f, 0}, {0, 0.12f, 0}}};
constexpr Outline crouched{{{0, 0.55f, 0.07f},
                            {0.12f, 0.42f, 0},
                            {-0.12f, 0.42f, 0},
                            {0, 0.25f, -0.24f},
                            {0, 0.1f, 0.2f}}};

std::array<Vec3, 5> outline_at(const Me& me, const Cover& cover, const Vec3& eye) {
  const Vec3 ahead = cover.crouch_along.value_or(horizontal(eye - cover.ground).normalized());
  std::array<Vec3, 5> points;
  std::ranges::transform(cover.crouch_along ? crouched : upright, points.begin(),
                         [&](const std::array<float, 3>& at) -> Vec3 {
                           return cover.ground +
                                  (ahead.cross(up()) * at[0] + up() * at[1] + ahead * at[2]) *
                                      me.height_m();
                         });
  return points;
}

/// Whether there is room for her head and her back.
bool fits(const Me& me, const Cover& cover) {
  if (!cover.crouch_along) return true;
  const Vec3 middle = cover.ground + up() * (0.3f * me.height_m());
  const Vec3 half = *cover.crouch_along * (0.24f * me.height_m());
  return line_is_open(me.belief.space(), middle - half, middle + half);
}

}  // namespace

Intent crouching(const Me& me, const Vec3& along) {
  const Vec3& here = me.belief.here();
  Intent intent{.face = here + along * 2, .gaze = here + along * 1.1f};
  const bool has_turned = (me.belief.self().ground.rotation * forward()).dot(along) > 0.8f;
  if (!has_turned) return intent;
  const Pose& pose = me.belief.self().pose;
  const float sunk_m =
      here.y() + me.skeleton.rest[Joint::hips].position.y() - pose[Joint::hips].position.y();
  const float share = saturate(sunk_m / (0.38f * me.height_m()) + 0.22f);
  // Leaning as far as she would to reach the floor, she would have her knees in her chest.
  intent.poise = Poise{.crouch_m = share * 0.38f * me.height_m(), .bow_rad = share * radians(-48)};
  if (share < 0.8f) return intent;
  for (const Side side : sides) {
    if (me.belief.holding(side)) continue;
    const Vec3 outward = along.cross(up()) * sign(side);
    const Vec3 knee = pose[joint(side, Limb::lower_leg)].position;
    intent.hands[side] = Reach{{knee + outward * 0.08f + along * 0.05f - up() * 0.03f,
                                look_along(along - outward * 0.8f - up() * 0.5f, outward + along)},
                               relaxed_hand()};
  }
  return intent;
}

CoverSearch::CoverSearch(const Me& me, const Vec3& seekers_eyes, std::span<const Vec3> ruled_out)
    : eyes_{seekers_eyes},
      ruled_out_(ruled_out.begin(), ruled_out.end()),
      unweighed_(hiding_spots(me, within_m)) {
  for (int i = 0; i < 16; ++i) {
    const Vec3 eye =
        eyes_.front() + heading(2 * pi * static_cast<float>(i) / 16) * (i % 2 == 0 ? 1.2f : 2.6f);
    if (line_is_open(me.belief.space(), eyes_.front(), eye)) eyes_.push_back(eye);
  }
}

bool CoverSearch::advance(const Me& me) {
  if (unweighed_.empty()) return true;
  FloorMap floor(me);
  for (int i = 0; i < spots_a_tick && !unweighed_.empty(); ++i, unweighed_.pop_back())
    weigh(me, floor, unweighed_.back());
  // Behind low cover a hand's breadth matters, and the spots are far apart.
  if (unweighed_.empty() && best_ && best_->crouch_along && !std::exchange(is_refined_, true)) {
    for (int i = 0; i < 49; ++i) {
      const auto [row, column] = std::div(i, 7);
      unweighed_.emplace_back(*best_spot_).point +=
          Eigen::Vector3i(column - 3, 0, row - 3).cast<float>() * floor.cell_m();
    }
  }
  return unweighed_.empty();
}

void CoverSearch::weigh(const Me& me, FloorMap& floor, const HidingSpot& spot) {
  if (spot.nook != Nook::floor && spot.nook != Nook::unseen) return;
  const Tread tread = floor.tread_at(spot.point - up() * 0.1f);
  const Vec3 ground = floor.centre_of(tread);
  const Vec3& seeker = eyes_.front();
  const auto is_here = [&](const Vec3& place) { return apart_m(place, ground) < 0.3f; };
  if (floor.room(tread) < Room::enough || apart_m(seeker, ground) < elbow_room_m ||
      std::ranges::any_of(ruled_out_, is_here))
    return;

  const Vec3 across = horizontal(ground - seeker).normalized().cross(up());
  for (const std::optional<Vec3>& along : {std::optional<Vec3>(), {across}, {-across}}) {
    Cover cover{ground, along};
    const auto shown_to = [&](const Vec3& eye) {
      const auto shows = [&](const Vec3& part) {
        return line_is_open(me.belief.space(), part, eye);
      };
      return static_cast<float>(std::ranges::count_if(outline_at(me, cover, eye), shows)) /
             upright.size();
    };
    if (!fits(me, cover)) continue;
    cover.shown = shown_to(seeker);
    cover.cost_m = spot.way_m + (spot.nook == Nook::unseen ? unseen_toll_m : 0);
    if (cover.shown > 0) {
      cover.cost_m += shown_toll_m * (2 + cover.shown) -
                      worth_of_distance * apart_m(seeker, ground) + (along ? 0 : crouch_toll_m);
    } else {
      const auto exposures =
          std::ranges::count_if(eyes_, [&](const Vec3& eye) { return shown_to(eye) > 0; });
      cover.cost_m +=
          exposure_toll_m * static_cast<float>(exposures) / static_cast<float>(eyes_.size()) +
          (along ? crouch_toll_m : 0);
    }
    const Vec3 head = ground + up() * (0.45f * me.height_m());
    if (along && !line_is_open(me.belief.space(), head, head + *along * 1.2f))
      cover.cost_m += facing_a_wall_toll_m;
    if (!best_ || cover.cost_m <= best_->cost_m) {
      best_ = cover;
      best_spot_ = spot;
    }
    // Where she can stand unseen, she does.
    if (cover.shown == 0 && !along) return;
  }
}

}  // namespace umwelt
