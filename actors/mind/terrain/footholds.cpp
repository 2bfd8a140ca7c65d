#include "actors/mind/terrain/footholds.hpp"

namespace umwelt {
namespace {

constexpr float edge_toll_m = 0.06f;

/// Eight offsets about a column, `straight` columns out along the axes and `slant` between them.
std::array<Vec3, 8> ring(float straight, float slant) {
  const float a = straight * Relief::cell_m;
  const float b = slant * Relief::cell_m;
  return {Vec3(a, 0, 0), {-a, 0, 0}, {0, 0, a},  {0, 0, -a},
          {b, 0, b},     {-b, 0, b}, {b, 0, -b}, {-b, 0, -b}};
}

Vec3 right_of(float yaw_rad) { return heading(yaw_rad - pi / 2); }

/// How far from something of this height a foot must be, for the knee to have room.
float knee_room_m(float height_m) { return 0.12f + 0.24f * height_m; }

}  // namespace

Square Footholds::block_at(const Vec3& point) {
  const Square square = Relief::square_at(point);
  return {square.x >> 1, square.z >> 1};
}

std::optional<Footholds::Spot> Footholds::spot_at(Square square) {
  Spot spot{Relief::centre_of(square, relief_.at(square).ground_y)};
  if (!std::isfinite(spot.at.y()) || !relief_.holds(spot.at)) return std::nullopt;
  for (const Vec3& offset : ring(2, 1)) {
    if (!relief_.holds(spot.at + offset)) return std::nullopt;
  }
  for (const Vec3& offset : ring(3, 2)) {
    if (relief_.at(Vec3(spot.at + offset)).top_y > spot.at.y() + 0.07f) return std::nullopt;
    if (!relief_.holds(spot.at + offset, 0.05f)) spot.toll_m += edge_toll_m;
  }
  for (const Vec3& offset : ring(4, 3)) {
    if (relief_.at(Vec3(spot.at + offset)).top_y == Relief::endless) return std::nullopt;
  }
  return spot;
}

bool Footholds::is_in_the_open(const Vec3& point) {
  for (int out = 4; out <= 9; ++out) {
    for (const Vec3& offset : ring(static_cast<float>(out), 0)) {
      if (!relief_.holds(point + offset)) return false;
    }
  }
  return true;
}

const std::optional<Footholds::Spot>& Footholds::spot_in(Square block) {
  const auto [entry, is_new] = spots_.try_emplace(key_of(block));
  std::optional<Spot>& best = entry->second;
  for (int i = 0; is_new && i < 4 && (!best || best->toll_m > 0); ++i) {
    const std::optional<Spot> spot = spot_at({2 * block.x + i % 2, 2 * block.z + i / 2});
    if (spot && (!best || spot->toll_m < best->toll_m)) best = spot;
  }
  if (is_new && best && best->toll_m == 0 && ((block.x | block.z) & 1) != 0 &&
      is_in_the_open(best->at))
    best.reset();
  return best;
}

std::optional<Stance> Footholds::gathered(const Stance& stance) {
  const Side side = other(stance.moved);
  const Vec3 outward = right_of(stance.yaw_rad) * sign(side);
  const Vec3 half_sole = heading(stance.yaw_rad) * (0.1f * can_.scale);
  for (const float apart_m : {0.17f, 0.13f, 0.1f}) {
    const Vec3 beside = stance.front() + outward * (apart_m * can_.scale);
    if (!relief_.holds(beside + outward * 0.04f) || !relief_.holds(beside + half_sole) ||
        !relief_.holds(beside - half_sole) ||
        !relief_.bears(beside + outward * 0.015f + half_sole * 0.6f) ||
        !relief_.bears(beside + outward * 0.005f - half_sole * 0.75f)) {
      continue;
    }
    Stance together = stance;
    together.soles[side] = beside;
    together.moved = side;
    return together;
  }
  return std::nullopt;
}

bool Footholds::is_by_a_wall(const Stance& from) {
  const Vec3 out = right_of(from.yaw_rad) * (0.5f * can_.scale * sign(from.moved));
  return std::ranges::any_of(std::array{0.6f, 0.8f, 1.0f}, [&](float share) {
    return relief_.at(Vec3(from.front() + out * share)).top_y == Relief::endless;
  });
}

std::optional<Footholds::Effort> Footholds::step(const Stance& from, const Vec3& to) {
  const Vec3& standing = from.front();
  const float length_m = horizontal(to - standing).norm();
  const float rise_m = to.y() - standing.y();
  const bool climbs = rise_m > Abilities::easy_rise_m;
  const float longest_m = climbs ? 0.8f * can_.stride_m
                                 : can_.stride_m - 0.6f * std::max(std::abs(rise_m) - 0.1f, 0.0f);
  if (length_m > longest_m || rise_m < -0.42f * can_.scale ||
      to.y() - std::min(standing.y(), from.back().y()) > can_.climb_m) {
    return std::nullopt;
  }
  const Relief::Profile between = relief_.along(standing, to);
  const Relief::Profile swung = relief_.along(from.back(), to);
  Effort effort{.toll_m = std::abs(rise_m), .clear_y = std::max(between.top_y, swung.top_y)};
  if (between.run_up_m < knee_room_m(between.top_y - standing.y()) ||
      std::min(between.run_out_m, swung.run_out_m) < knee_room_m(between.top_y - to.y())) {
    return std::nullopt;
  }
  const float headroom_m = between.ceiling_y - std::max(standing.y(), to.y());
  const float hurdle_m = effort.clear_y - std::min(standing.y(), to.y());
  if (effort.clear_y > std::max({standing.y(), to.y(), from.back().y()}) + 0.07f) {
    if (hurdle_m > can_.step_over_m) return std::nullopt;
    // Astride it, her knees are clear only if both feet are well away from it.
    const float short_m = std::max(0.07f + 0.62f * hurdle_m - between.run_out_m, 0.0f) +
                          std::max(0.05f + 0.62f * hurdle_m - between.run_up_m, 0.0f);
    effort = {Feat::step_over,
              effort.toll_m + hurdle_m + 12 * short_m +
                  (std::isfinite(between.run_up_m) && is_by_a_wall(from) ? 2 : 0),
              hurdle_m, effort.clear_y};
  } else if (climbs) {
    effort = {Feat::climb, 3 * rise_m, rise_m, effort.clear_y};
  }
  effort.is_plain = effort.feat == Feat::step && between.gap_m == 0 && headroom_m >= can_.height_m;
  if (headroom_m >= can_.height_m) return effort;
  if (headroom_m < can_.lowest_roof_m || effort.feat != Feat::step) return std::nullopt;
  // Stooping, she takes short steps.
  return Effort{Feat::duck, effort.toll_m + 3 * std::max(length_m - 0.45f, 0.0f), headroom_m,
                effort.clear_y};
}

std::optional<Footholds::Effort> Footholds::jump(const Stance& from, const Stance& to) {
  const float length_m = horizontal(to.back() - from.back()).norm();
  const float rise_m = to.back().y() - from.back().y();
  if (rise_m > Abilities::easy_rise_m || rise_m < -Abilities::drop_m ||
      length_m > can_.jump_m - std::max(rise_m, 0.0f)) {
    return std::nullopt;
  }
  const float higher_y = std::max(from.back().y(), to.back().y());
  float gap_m = 0;
  for (const Side side : sides) {
    const Relief::Profile flown = relief_.along(from.soles[side], to.soles[side]);
    if (flown.top_y > higher_y + 0.05f || flown.ceiling_y < higher_y + can_.height_m + 0.15f ||
        flown.run_out_m < 0.35f) {
      return std::nullopt;
    }
    gap_m = std::max(gap_m, flown.gap_m);
  }
  const bool down = rise_m < -Abilities::easy_rise_m;
  if (!down && gap_m < 0.2f) return std::nullopt;
  return Effort{Feat::jump, 2.5f + length_m + 3 * std::abs(rise_m), down ? rise_m : gap_m,
                higher_y};
}

float Footholds::ceiling_y(const Vec3& from, const Vec3& to, float yaw_rad) {
  float lowest_y = Relief::endless;
  for (const float aside_m : {-0.15f, 0.15f}) {
    const Vec3 aside = right_of(yaw_rad) * aside_m;
    lowest_y = std::min(
        lowest_y,
        relief_.along(from + aside - heading(yaw_rad) * 0.1f, to + aside + heading(yaw_rad) * 0.75f)
            .ceiling_y);
  }
  // What she could not get under is not on her way.
  return lowest_y < to.y() + can_.lowest_roof_m ? Relief::endless : lowest_y;
}

}  // namespace umwelt
