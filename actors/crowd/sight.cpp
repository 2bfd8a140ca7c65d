#include "actors/crowd/sight.hpp"

#include <bit>
#include <optional>

#include "actors/crowd/figures.hpp"
#include "actors/crowd/lanes.hpp"

namespace umwelt::crowd {
namespace {

/// She sees what is no further behind her shoulders than this, and feels who is within `felt_m`.
constexpr float behind_m = 0.2f;
constexpr float felt_m = 0.55f;
constexpr float head_and_neck_m = 0.12f;  // The radius that hides whoever is beyond.
constexpr float farthest_m = 5;
constexpr int usual_in_view = 12;
constexpr int remembered_glances = steps_per_second / steps_per_glance;

// The patch of floor that her next strides need.
constexpr float patch_length_m = 1.5f;
constexpr float patch_half_width_m = 1.1f;
constexpr float patch_onset_m = 0.15f;
constexpr float patch_area_m2 =
    (patch_length_m * 2 / 3 - patch_onset_m / 2) * patch_half_width_m * 16 / 15;
/// Within about this of her line, someone is in her file, and she keeps a time gap to them.
constexpr float file_half_width_m = 0.16f;
/// Someone who comes toward her is soon past, and takes only this share of a person's room.
constexpr float oncoming_room = 0.3f;

// She veers from those within a wider patch, and from further off from those who come toward her.
constexpr float elbow_room_m = 1.4f;
constexpr float elbow_ahead_m = 0.3f;
constexpr float lane_length_m = 4;
/// Any wider, and opposed lanes would squeeze each other into single files.
constexpr float lane_half_width_m = 1;
constexpr float lane_weight = 2;
constexpr float keep_right_m = 0.1f;
/// Against a stream she gives up elbow room, and falls in behind her own kind.
constexpr float closing_ranks = 6;

/// Within this of a wall routes bend, and she judges by the plan who is before her.
constexpr float winding_m = 1.5f;
/// The cosine between someone's facing and her route, over which they are in her stream.
constexpr float in_stream = 0.7f;
constexpr float following_apart_m = 0.45f;
constexpr float following_horizon_s = 0.8f;
constexpr float passing_apart_m = 0.5f;
constexpr float passing_horizon_s = 1.5f;
constexpr float barring_m = 0.7f;

/// Who is in her field of view, with places taken from her own.
struct InView {
  static constexpr int most = 64;

  int count = 0;
  std::array<std::uint32_t, most + lane_count> slots;
  std::array<float, most + lane_count> x;
  std::array<float, most + lane_count> z;
  std::array<float, most + lane_count> lead_m;  ///< How far before her they are, on her route.
  std::array<float, most + lane_count> with;    ///< The cosine between that and their facing.

  /// Fills the last lanes with people too far off to matter.
  void pad() {
    for (int i = count; i < count + lane_count; ++i) x[i] = z[i] = lead_m[i] = with[i] = 1e3f;
  }
};

void look(const Member& me, const Bodies& bodies, float range_m, InView& view) {
  // The box round a half disc.
  const Vec2 side = rightward(me.facing).cwiseAbs() * range_m + Vec2::Constant(behind_m);
  const Vec2 low = (me.facing.array() < 0).select(range_m, side.cwiseMax(felt_m));
  const Vec2 high = (me.facing.array() > 0).select(range_m, side.cwiseMax(felt_m));
  int count = 0;
  bodies.for_runs_in(
      {Vec2(me.place - low), Vec2(me.place + high)}, [&](std::uint32_t first, std::uint32_t end) {
        for (std::uint32_t slot = first; slot < end; ++slot) {
          const Vec2 offset = bodies.place(slot) - me.place;
          const float distance2 = offset.squaredNorm();
          const float reach_m = offset.dot(me.facing) > -behind_m ? range_m : felt_m;
          // Written whether or not it is kept, since a branch here could not be foreseen.
          view.slots[count] = slot;
          view.x[count] = offset.x();
          view.z[count] = offset.y();
          count += static_cast<int>(distance2 < reach_m * reach_m) &
                   static_cast<int>(distance2 > 0) & static_cast<int>(count < InView::most);
        }
      });
  view.count = count;
}

void drop_walled_off(const Vec2& eye, const FloorPlan& plan, InView& view) {
  int kept = 0;
  for (int i = 0; i < view.count; ++i) {
    if (plan.hides(eye, eye + Vec2(view.x[i], view.z[i]))) continue;
    view.slots[kept] = view.slots[i];
    view.x[kept] = view.x[i];
    view.z[kept++] = view.z[i];
  }
  view.count = kept;
}

void place_on_route(const Member& me, const Bodies& bodies, const NavigationField* winding,
                    InView& view) {
  const float my_cost = winding != nullptr ? winding->finer_cost_at(me.place) : 0;
  for (int i = 0; i < view.count; ++i) {
    const Vec2 offset(view.x[i], view.z[i]);
    const Vec2& facing = bodies[view.slots[i]].facing;
    view.lead_m[i] = offset.dot(me.way);
    view.with[i] = facing.dot(me.way);
    if (winding == nullptr) continue;
    view.with[i] = facing.dot(winding->way_at(me.place + offset));
    if (view.with[i] > in_stream)
      view.lead_m[i] = my_cost - winding->finer_cost_at(me.place + offset);
  }
}

Lanes bump(Lanes at, float half_m) { return positive_part(1 - at * at * (1 / (half_m * half_m))); }

/// Heads show over shoulders, so at this range people do not hide each other.
void judge_room(const Member& me, const InView& view, Noticed& noticed) {
  Lanes crowding{};
  Lanes headway = in_all_lanes(farthest_m);
  Lanes beside{};
  Lanes meeting{};
  Lanes meeting_aside{};
  Lanes barring{};
  for (int i = 0; i < view.count; i += lane_count) {
    const Lanes x = lanes_at(&view.x[i]);
    const Lanes z = lanes_at(&view.z[i]);
    const Lanes with = lanes_at(&view.with[i]);
    const Lanes ahead = x * me.way.x() + z * me.way.y();
    const Lanes aside = z * me.way.x() - x * me.way.y();
    const Lanes oncoming = positive_part(-with);
    const Lanes before =
        lesser(positive_part(lesser(ahead, lanes_at(&view.lead_m[i]))) * (1 / patch_onset_m),
               in_all_lanes(1));
    const Lanes across = bump(aside, patch_half_width_m);
    crowding += before * bump(ahead, patch_length_m) * across * across *
                (1 - (1 - oncoming_room) * oncoming);
    const Lanes wide = bump(aside, elbow_room_m);
    beside -= aside * wide * wide * bump(ahead - elbow_ahead_m, patch_length_m - elbow_ahead_m);
    const Lanes in_lane = bump(aside, lane_half_width_m);
    const Lanes met = in_lane * in_lane * oncoming * before * bump(ahead, lane_length_m);
    meeting += met;
    meeting_aside -= met * (aside - keep_right_m);
    const Lanes off_file = aside * (1 / file_half_width_m);
    const Lanes in_file = ahead + off_file * off_file * off_file * off_file;
    headway = ((with > in_stream) & (before >= 1)) ? lesser(headway, in_file) : headway;
    barring += with < 0 ? before * bump(ahead, barring_m) * bump(aside, least_apart_m) : Lanes{};
  }
  noticed.density_ahead_per_m2 = sum(crowding) / patch_area_m2;
  const float aloofness = me.has_company ? 0.25f : 1;
  noticed.lopsidedness = aloofness * sum(beside) / (1 + closing_ranks * sum(meeting)) +
                         lane_weight * sum(meeting_aside);
  noticed.headway_m = least(headway);
  noticed.is_barred = sum(barring) > 0;
}

/// Gives the indices in `view` from near to far, and -1 in the place of anyone hidden.
void rank_unhidden(const InView& view, std::array<int, InView::most + lane_count>& ranked) {
  // With its index in its last bits, no distance equals another.
  std::array<float, InView::most + lane_count> keys;
  for (int i = 0; i < view.count; i += lane_count) {
    const Lanes x = lanes_at(&view.x[i]);
    const Lanes z = lanes_at(&view.z[i]);
    const LaneMask bits =
        (std::bit_cast<LaneMask>(x * x + z * z) & ~127) | (LaneMask{0, 1, 2, 3} + i);
    std::memcpy(&keys[i], &bits, sizeof bits);
  }
  for (int i = 0; i < view.count; i += lane_count) {
    const Lanes x = lanes_at(&view.x[i]);
    const Lanes z = lanes_at(&view.z[i]);
    const Lanes key = lanes_at(&keys[i]);
    const Lanes shadow = key * (head_and_neck_m * head_and_neck_m);
    LaneMask rank{};
    LaneMask hidden{};
    for (int j = 0; j < view.count; ++j) {
      const LaneMask is_nearer = keys[j] < key;
      const Lanes off_line = x * view.z[j] - z * view.x[j];
      rank -= is_nearer;
      hidden |= is_nearer & (off_line * off_line < shadow) & (x * view.x[j] + z * view.z[j] > 0);
    }
    const LaneMask index = (LaneMask{0, 1, 2, 3} + i) | hidden;
    for (int lane = 0; lane < lane_count; ++lane) ranked[rank[lane]] = index[lane];
  }
}

/// Of two who go the same way, the one behind does all the avoiding. So one of them always has the
/// right of way, and no arch forms across a door.
std::optional<Neighbour> regard(const Member& me, const Vec2& place, const Body& body, float lead_m,
                                float with) {
  if (body.is_outsider()) return as_outsider(place, body.velocity_mps);
  if (with > in_stream) {
    if (lead_m < 0) return std::nullopt;
    return Neighbour{place, body.velocity_mps, following_apart_m, following_horizon_s, 1};
  }
  const bool sees_me = (place - me.place).dot(body.facing) < behind_m;
  return Neighbour{place, body.velocity_mps, passing_apart_m, passing_horizon_s,
                   sees_me ? 0.5f : 1};
}

/// Adds those of `before` who have gone out of sight.
void remember(const Noticed& before, std::span<const std::uint32_t> seen, Noticed& now) {
  for (int i = 0; i < before.count && now.count < Noticed::most; ++i) {
    int matches = 0;
    for (const std::uint32_t who : seen) matches += static_cast<int>(who == before.who[i]);
    if (matches > 0 || before.glances_unseen[i] >= remembered_glances) continue;
    now.who[now.count] = before.who[i];
    now.glances_unseen[now.count] = before.glances_unseen[i] + 1;
    now.neighbours[now.count++] = before.neighbours[i];
  }
}

}  // namespace

void Noticed::extrapolate() {
  for (int i = 0; i < count; ++i) neighbours[i].place += neighbours[i].velocity_mps * step_s;
}

void glance(const Member& me, const Bodies& bodies, const FloorPlan& plan,
            const NavigationField* route, Noticed& noticed) {
  InView view;
  look(me, bodies, std::min(noticed.range_m, me.visibility_m), view);
  if (view.count == InView::most) {
    noticed.range_m = patch_length_m;
    look(me, bodies, std::min(noticed.range_m, me.visibility_m), view);
  }
  if (plan.open_m(me.place) < noticed.range_m) drop_walled_off(me.place, plan, view);
  place_on_route(me, bodies, plan.open_m(me.place) < winding_m ? route : nullptr, view);
  view.pad();
  const Noticed before = noticed;
  const float wanted = std::sqrt(usual_in_view / (static_cast<float>(view.count) + 0.5f));
  noticed.range_m =
      std::clamp(noticed.range_m * std::min(wanted, 1.2f), patch_length_m, farthest_m);
  judge_room(me, view, noticed);

  std::array<int, InView::most + lane_count> ranked;
  rank_unhidden(view, ranked);
  std::array<std::uint32_t, InView::most> seen;
  std::size_t seen_count = 0;
  noticed.count = 0;
  noticed.glances_unseen = {};
  for (int rank = 0; rank < view.count && noticed.count < Noticed::most; ++rank) {
    if (ranked[rank] < 0) continue;
    const std::uint32_t slot = view.slots[ranked[rank]];
    seen[seen_count++] = bodies[slot].who;
    if (const auto neighbour = regard(me, bodies.place(slot), bodies[slot],
                                      view.lead_m[ranked[rank]], view.with[ranked[rank]])) {
      noticed.who[noticed.count] = bodies[slot].who;
      noticed.neighbours[noticed.count++] = *neighbour;
    }
  }
  remember(before, {seen.data(), seen_count}, noticed);
}

}  // namespace umwelt::crowd
