#include "actors/mind/seats/seat_fit.hpp"

#include "actors/mind/distances.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

// Lengths are for a figure of scale 1.
/// From the seat's front to where she stands: contact keeps her a little less far off.
constexpr float standing_off_m = 0.155f;
/// From the seat's front to her knees.
constexpr float behind_the_knee_m = 0.1f;
constexpr float shallowest_m = 0.12f;
/// A seat that is so far over her knees is one to perch on, with her toes on the floor.
constexpr float perching_from_m = 0.11f;
constexpr float perching_up_to_m = 0.19f;
/// Under one buttock and the other, and from there to the thighs.
constexpr float level_within_m = 0.06f;
constexpr float lowest_table_m = 0.6f;
constexpr float deepest_thighs_m = 0.025f;
constexpr float step_m = 0.25f;
constexpr float easiest_recline_rad = radians(18);

/// The surfaces round a brink. Its points are right, up and back from the floor under that brink.
class Fitting {
 public:
  Fitting(const Me& me, const SeatedBuild& build, const Surface& thing, const Brink& brink)
      : build_(build),
        scale_(me.skeleton.scale),
        surfaces_(me.belief.fixtures_in(grown(Box(brink.point), 1.3f))),
        frame_{brink.point, about_y(yaw_of(brink.outward))} {
    if (std::ranges::count(surfaces_, thing.id, &Surface::id) == 0) surfaces_.push_back(thing);
    // A stool that stands before a desk is not the floor.
    std::optional<float> floor_y;
    for (const Vec3& ahead : {Vec3(-0.3f, 0, -0.3f), Vec3(0.3f, 0, -0.3f), Vec3(0, 0, -0.5f)}) {
      if (const auto floor = cast(surfaces_, frame_ * ahead, -up(), 2))
        floor_y = std::min(floor->position.y(), floor_y.value_or(brink.point.y()));
    }
    frame_.position.y() = floor_y.value_or(me.belief.here().y());
    brink_m_ = brink.point.y() - frame_.position.y();
  }

  /// Whether her feet would be up on the seat's own thing, or on other furniture.
  [[nodiscard]] bool is_footing_raised(EntityId thing, float her_floor_y) const;

  /// Of the seat, a little way in from its edge.
  [[nodiscard]] float height_m() const {
    return top_m(0, 0.12f, brink_m_ + 0.2f).value_or(brink_m_);
  }
  [[nodiscard]] std::variant<Perch, Unfit> fit() const;

 private:
  [[nodiscard]] std::optional<float> top_m(float x, float z, float from_m) const {
    const auto hit = cast(surfaces_, frame_ * Vec3(x, from_m, z), -up(), 0.45f);
    return hit ? std::optional(from_m - hit->gap_m) : std::nullopt;
  }
  [[nodiscard]] bool is_clear(const Vec3& centre, float radius_m) const {
    return !nearest(surfaces_, {frame_ * centre, radius_m}, 0);
  }
  [[nodiscard]] float front_z(float x, float height_m) const;
  [[nodiscard]] bool has_room_to_stand(float z) const;
  /// How high she is borne with her hips there, and how uneven it is. Nothing if she is not.
  [[nodiscard]] std::optional<Vec2> bearing_m(float z, float front_z, float height_m) const;
  [[nodiscard]] bool has_room_to_sit(const Vec3& place) const;
  /// How deep in it level thighs would be.
  [[nodiscard]] float thighs_sunk_m(const Vec3& place) const;
  [[nodiscard]] float edge_m(const Vec3& place, float depth_m) const;
  [[nodiscard]] std::optional<float> recline_rad(const Vec3& hips) const;

  const SeatedBuild& build_;
  float scale_;
  pooled::Vector<Surface> surfaces_;
  Transform frame_;
  float brink_m_;
};

bool Fitting::is_footing_raised(EntityId thing, float her_floor_y) const {
  const Vec3 feet = frame_ * Vec3(0, 0.15f, -0.25f);
  const auto footing = cast(surfaces_, feet, -up(), 2 * step_m);
  if (footing && footing->id == thing && footing->position.y() > her_floor_y + step_m) return true;
  constexpr int directions = 8;
  int lower = 0;
  for (int i = 0; i < directions; ++i) {
    const Vec3 beside = feet + heading(2 * pi * static_cast<float>(i) / directions);
    const auto ground = cast(surfaces_, beside, -up(), 2);
    lower += ground && ground->position.y() < frame_.position.y() - step_m ? 1 : 0;
  }
  // The edge of a stage has a drop on one side only.
  return lower > directions / 2;
}

float Fitting::front_z(float x, float height_m) const {
  constexpr float from_z = -0.25f;
  float z = 0.05f;
  for (const float share : {0.3f, 0.5f, 0.7f, 0.85f, 0.97f}) {
    const auto hit = cast(surfaces_, frame_ * Vec3(x, share * height_m, from_z),
                          frame_.rotation * Vec3::UnitZ(), z - from_z);
    if (hit) z = from_z + hit->gap_m;
  }
  return z;
}

bool Fitting::has_room_to_stand(float z) const {
  // Up, ahead and radius: her body upright, her knees and head as she bends, and her feet.
  const std::array<Vec3, 8> body{{{0.45f, 0.02f, 0.14f},
                                  {0.7f, 0.02f, 0.14f},
                                  {1.1f, 0, 0.14f},
                                  {1.55f, 0, 0.13f},
                                  {0.5f, 0.13f, 0.1f},
                                  {1.1f, 0.2f, 0.14f},
                                  {0.16f, 0.02f, 0.09f},
                                  {0.16f, 0.12f, 0.09f}}};
  const auto has_room = [&](const Vec3& part) {
    return is_clear({0, part.x() * scale_, z - part.y() * scale_}, part.z() * scale_);
  };
  const auto has_footing = [&](Side side) {
    const Vec3 foot(sign(side) * 0.1f * scale_, 0.12f, z - 0.08f * scale_);
    // A floor that she has not made out is no worse than one that she has.
    return std::abs(top_m(foot.x(), foot.z(), 0.25f).value_or(0)) < 0.06f && is_clear(foot, 0.05f);
  };
  return std::ranges::all_of(body, has_room) && std::ranges::all_of(sides, has_footing);
}

std::optional<Vec2> Fitting::bearing_m(float z, float front_z, float height_m) const {
  const float thigh_z = std::max(z - 0.1f, std::min(front_z + 0.1f, z + 0.06f));
  float lowest_m = height_m + 1;
  float highest_m = 0;
  for (const Side side : sides) {
    for (const Vec2& at : {Vec2(0.08f * scale_, std::max(z, front_z + 0.07f)),
                           Vec2(0.08f * scale_, z + 0.05f), Vec2(0.08f * scale_, thigh_z)}) {
      const std::optional<float> top = top_m(sign(side) * at.x(), at.y(), height_m + 0.15f);
      if (!top) return std::nullopt;
      lowest_m = std::min(lowest_m, *top);
      highest_m = std::max(highest_m, *top);
    }
  }
  if (highest_m - lowest_m > level_within_m) return std::nullopt;
  return Vec2(highest_m, highest_m - lowest_m);
}

bool Fitting::has_room_to_sit(const Vec3& place) const {
  // Right, up, back and radius: hips, thighs, waist, shoulders and head.
  const std::array<Eigen::Vector4f, 5> body{{{0.075f, 0.125f, 0.015f, 0.095f},
                                             {0.09f, 0.11f, -0.15f, 0.06f},
                                             {0.04f, 0.28f, 0, 0.1f},
                                             {0.11f, 0.5f, 0, 0.09f},
                                             {0, 0.76f, -0.02f, 0.1f}}};
  return std::ranges::all_of(body, [&](const Eigen::Vector4f& part) {
    return std::ranges::all_of(sides, [&](Side side) {
      return is_clear(place + Vec3(sign(side) * part.x(), part.y(), part.z()) * scale_,
                      part.w() * scale_);
    });
  });
}

float Fitting::thighs_sunk_m(const Vec3& place) const {
  float sunk_m = 0;
  for (const float share : {0.25f, 0.5f, 0.75f}) {
    const float along_m = share * build_.thigh_m;
    for (const Side side : sides) {
      const Vec3 bone = place + Vec3(sign(side) * 0.095f * scale_, build_.hips_over_m(), -along_m);
      if (const auto sunk = nearest(surfaces_, {frame_ * bone, build_.under_thigh_m(along_m)}, 0))
        sunk_m = std::max(sunk_m, -sunk->gap_m);
    }
  }
  return sunk_m;
}

/// A rounded front ends where it falls away from under her thighs.
float Fitting::edge_m(const Vec3& place, float depth_m) const {
  const auto bears = [&](float ahead_m) {
    return std::ranges::any_of(sides, [&](Side side) {
      return top_m(sign(side) * 0.09f * scale_, place.z() - ahead_m + 0.02f, place.y() + 0.1f) >
             place.y() - 0.02f - 0.07f * ahead_m;
    });
  };
  float edge_m = depth_m;
  while (edge_m > shallowest_m * scale_ && !bears(edge_m)) edge_m -= 0.02f;
  return edge_m;
}

std::optional<float> Fitting::recline_rad(const Vec3& hips) const {
  for (int step = 0; radians(static_cast<float>(step)) <= furthest_recline_rad; step += 2) {
    const Vec3 spine = about_x(radians(static_cast<float>(step))) * up() * build_.blades_m;
    const bool touches = std::ranges::any_of(sides, [&](Side side) {
      const Vec3 aside(sign(side) * 0.04f * scale_, 0, 0);
      return !is_clear(hips + aside + spine * 0.6f, build_.back_m) ||
             !is_clear(hips + aside + spine, build_.back_m) ||
             !is_clear(hips + aside + spine * 1.3f, build_.back_m);
    });
    if (touches) return radians(static_cast<float>(step));
  }
  return std::nullopt;
}

std::variant<Perch, Unfit> Fitting::fit() const {
  const float height = height_m();
  const Vec3 fronts(front_z(-0.1f * scale_, height), front_z(0, height),
                    front_z(0.1f * scale_, height));
  const float front = fronts.minCoeff();
  const float over_knees_m = (height - build_.knee_height_m) / scale_;
  const bool perches = over_knees_m > perching_from_m && over_knees_m < perching_up_to_m;
  const float perching_m =
      mix(0.06f, 0.025f, smoothstep(perching_from_m, perching_up_to_m, over_knees_m));
  const float deepest_m = perches ? perching_m : build_.thigh_m - behind_the_knee_m * scale_;
  const float least_m = perches ? perching_m : shallowest_m * scale_;

  Unfit unfit = Unfit::not_level;
  for (int step = 0; deepest_m - 0.02f * static_cast<float>(step) >= least_m; ++step) {
    const float depth_m = deepest_m - 0.02f * static_cast<float>(step);
    const std::optional<Vec2> bearing = bearing_m(front + depth_m, front, height);
    if (!bearing) continue;
    unfit = Unfit::no_room;
    const Vec3 place(0, bearing->x(), front + depth_m);
    const float stance_z = front - standing_off_m * scale_;
    if (!has_room_to_stand(stance_z)) break;
    const float sunk_m = thighs_sunk_m(place);
    if (sunk_m > deepest_thighs_m || !has_room_to_sit(place)) continue;

    Perch perch{{frame_ * Transform{place}, edge_m(place, depth_m)}, frame_ * Vec3(0, 0, stance_z)};
    const auto recline = recline_rad(place + up() * build_.hips_over_m());
    if (recline) perch.seat.back_m = build_.backrest_m(*recline);
    const auto goes_on_to = [&](float x, float z) {
      return top_m(x, z, height + 0.1f) > height - 0.05f;
    };
    perch.is_table = height > lowest_table_m &&
                     (goes_on_to(0, 0.55f) || goes_on_to(-0.4f, 0.15f) || goes_on_to(0.4f, 0.15f));
    const bool has_elbow_room = std::ranges::all_of(sides, [&](Side side) {
      return is_clear(place + Vec3(sign(side) * 0.2f, 0.28f, 0) * scale_, 0.06f) &&
             top_m(sign(side) * 0.16f * scale_, place.z() + 0.06f, height + 0.3f) > height - 0.06f;
    });
    // She would rather sit square to an edge than astride a corner.
    const float ragged_m = fronts.maxCoeff() - front;
    perch.discomfort = (recline ? std::abs(*recline - easiest_recline_rad) : 1.0f) +
                       (has_elbow_room ? 0 : 0.4f) + 3 * std::abs(over_knees_m + 0.04f) +
                       2 * (deepest_m - depth_m) + 10 * bearing->y() + 10 * ragged_m + 25 * sunk_m;
    return perch;
  }
  return unfit;
}

}  // namespace

float highest_seat_m(const Skeleton& skeleton) {
  const float knee_m = skeleton.rest[joint(left, Limb::lower_leg)].position.y();
  // Someone very short still hitches herself onto a couch.
  const float couch_m = std::min(0.55f, between_hips(skeleton.rest).y() - 0.02f);
  return std::max(knee_m + perching_up_to_m * skeleton.scale, couch_m);
}

std::variant<Perch, Unfit> try_sitting(const Me& me, const SeatedBuild& build, const Surface& thing,
                                       const Brink& brink) {
  const Fitting fitting(me, build, thing, brink);
  if (fitting.height_m() < lowest_seat_m) return Unfit::too_low;
  if (fitting.height_m() > highest_seat_m(me.skeleton)) return Unfit::too_high;
  std::variant<Perch, Unfit> fit = fitting.fit();
  if (std::holds_alternative<Perch>(fit) &&
      fitting.is_footing_raised(thing.id, me.belief.here().y()))
    return Unfit::too_high;
  return fit;
}

const Track* occupant_of(const Me& me, const Perch& perch, EntityId thing) {
  const Transform into_seat = perch.seat.place.inverse();
  const Box lap(Vec3(-0.18f, -0.03f, -perch.seat.edge_m), Vec3(0.18f, 0.4f, 0.14f));
  for (const auto& [id, track] : me.belief.tracks()) {
    if (track.kind == Kind::person && track.sigma_at(me.belief.now()) < 1.5f) {
      const Vec3 at = into_seat * track.position;
      const float ahead_m = apart_m(perch.stance, perch.seat.place.position);
      if (std::abs(at.x()) < 0.5f && at.z() < 0.3f && at.z() > -ahead_m - 0.3f &&
          std::abs(track.position.y() - perch.stance.y()) < storey_m) {
        return &track;
      }
    } else if (track.kind == Kind::movable && id != thing && track.source != Source::touch &&
               track.freedom == nullptr) {
      const Vec3 at = into_seat * track.position;
      if (at.y() > lap.min().y() && lap.exteriorDistance(at) < 0.7f * track.radius_m())
        return &track;
    }
  }
  return nullptr;
}

}  // namespace umwelt
