#include "actors/mind/doors/leaf.hpp"

namespace umwelt {
namespace {

constexpr float narrowest_m = 0.4f;
constexpr float lowest_m = 0.5f;
/// She can walk through a gap this wide without touching the leaf.
constexpr float passable_m = 0.75f;
constexpr float scan_step_rad = radians(3);
constexpr float wide_open_rad = radians(70);

/// Whether she remembers something between the heights of her knees and her waist.
bool is_walled(const Octree& space, const Vec3& ground) {
  const auto cell = [&](float m) { return static_cast<int>(std::floor(m / space.cell_m())); };
  const std::uint32_t heights = (1U << std::clamp(cell(0.8f), 1, 31)) - 1;
  return (space.column(cell(ground.x()), cell(ground.z()), cell(ground.y() + 0.4f)).occupied &
          heights) != 0;
}

bool is_walled_near(const Octree& space, const Vec3& ground, const Vec3& aside) {
  return std::ranges::any_of(std::array{0.0f, -0.08f, 0.08f, -0.16f, 0.16f},
                             [&](float m) { return is_walled(space, ground + aside * m); });
}

/// The other half of a double door is as good as a jamb.
bool is_other_leaf(const Belief& belief, const Leaf& leaf, const Vec3& ground) {
  return std::ranges::any_of(belief.tracks(), [&](const auto& entry) {
    const Track& track = entry.second;
    return track.freedom != nullptr && track.id != leaf.surface.id &&
           track.form->shape->bounds().exteriorDistance(track.form->pose.inverse() *
                                                        Vec3(ground + up() * lowest_m)) < 0.06f;
  });
}

/// How far past the free edge there is a jamb in line with the leaf.
std::optional<float> gap_in_line(const Belief& belief, const Leaf& leaf) {
  const Vec3 aside = leaf.along.cross(up());
  for (int step = 0; 0.1f * static_cast<float>(step) < passable_m - 0.1f; ++step) {
    const float gap_m = 0.1f * static_cast<float>(step);
    const Vec3 ground = leaf.edge() + leaf.along * (gap_m + 0.05f);
    const bool walled = leaf.slides() ? is_walled_near(belief.space(), ground, aside)
                                      : is_walled(belief.space(), ground);
    if (walled || is_other_leaf(belief, leaf, ground)) return gap_m;
  }
  return std::nullopt;
}

/// The least turn that would bring the free edge up to a jamb.
std::optional<float> turn_to_jamb(const Belief& belief, const Leaf& leaf, float most_rad) {
  for (int step = 0; scan_step_rad * static_cast<float>(step) < most_rad; ++step) {
    for (const float sense : {1.0f, -1.0f}) {
      const float turn_rad = sense * scan_step_rad * static_cast<float>(step);
      const Vec3 along = about_y(turn_rad) * leaf.along;
      const auto is_jamb = [&](float past_m) {
        return is_walled(belief.space(), leaf.root + along * (leaf.width_m + past_m));
      };
      if (!is_jamb(0.05f) && !is_jamb(0.15f) && !is_jamb(0.25f)) continue;
      // A leaf that is folded back lies along a wall, which it may hide, and bars no gap in it.
      const Vec3 middle = leaf.root + along * (leaf.width_m / 2);
      const bool may_be_hidden =
          std::abs(turn_rad) > radians(40) && belief.space().at(middle + up()) != Occupancy::free;
      if (!may_be_hidden && !is_walled_near(belief.space(), middle, along.cross(up())))
        return step == 0 ? 0 : turn_rad + sense * scan_step_rad / 2;
    }
  }
  return std::nullopt;
}

Leaf turned(const Leaf& leaf, float turn_rad) {
  return leaf.moved(turn_rad *
                    std::copysign(1.0f, (leaf.surface.pose.rotation * leaf.freedom.axis).y()));
}

Doorway seen_from(const Vec3& here, const Leaf& shut, float width_m) {
  const Vec3 normal = shut.along.cross(up());
  return {shut, normal.dot(here - shut.root) < 0 ? Vec3(-normal) : normal, width_m};
}

/// A sliding door's handle is at the edge that meets the jamb.
bool has_handle_at_root(const Leaf& leaf) {
  const Vec3 normal = leaf.along.cross(up());
  std::vector<Vec3> handle = leaf.handle_on(normal);
  if (handle.empty()) handle = leaf.handle_on(-normal);
  return !handle.empty() && leaf.along.dot(handle.front() - leaf.root) < leaf.width_m / 2;
}

}  // namespace

Leaf Leaf::moved(float travel) const {
  Leaf leaf = *this;
  leaf.surface.pose = surface.pose * freedom.displacement(travel);
  const Transform change = leaf.surface.pose * surface.pose.inverse();
  leaf.root = change * root;
  leaf.along = change.rotation * along;
  return leaf;
}

float Leaf::face_m(const Vec3& outward) const {
  constexpr float off_m = 0.3f;
  const Vec3 middle = root + along * (width_m / 2) + up() * (height_m / 2);
  const auto hit = cast({&surface, 1}, middle + outward * off_m, -outward, 2 * off_m);
  return hit ? off_m - hit->gap_m : 0.02f;
}

std::vector<Vec3> Leaf::handle_on(const Vec3& outward) const {
  constexpr float proud_m = 0.03f;
  const float least_m = face_m(outward) + proud_m;
  std::vector<Vec3> corners;
  for (const Vec3& local : surface.shape->mesh().positions) {
    const Vec3 corner = surface.pose * local;
    const float above_m = corner.y() - root.y();
    if (outward.dot(corner - root) > least_m && above_m > 0.4f && above_m < 1.6f)
      corners.push_back(corner);
  }
  return corners;
}

std::optional<Leaf> leaf_of(const Track& track) {
  if (track.freedom == nullptr) return std::nullopt;
  const Transform& pose = track.form->pose;
  const Freedom placed = track.freedom->placed(pose);
  const Box& bounds = track.form->shape->bounds();
  const int broad = bounds.sizes().x() >= bounds.sizes().z() ? 0 : 2;
  const Vec3 across = horizontal(pose.rotation * Vec3::Unit(broad)).normalized();
  const bool swings = placed.type == Freedom::Type::hinge && std::abs(placed.axis.y()) > 0.95f;
  const bool slides =
      placed.type == Freedom::Type::slider && std::abs(placed.axis.dot(across)) > 0.95f;
  const Vec3 size = bounds.sizes();
  if ((!swings && !slides) || size[broad] < narrowest_m || size.y() < lowest_m) return std::nullopt;

  const Vec3 foot = track.form->centre() - up() * (size.y() / 2);
  const Vec3 root = swings ? Vec3(horizontal(placed.at) + up() * foot.y())
                           : Vec3(foot + placed.axis * (size[broad] / 2));
  const Vec3 along = across.dot(foot - root) < 0 ? Vec3(-across) : across;
  Leaf leaf{*track.surface(),
            track.name,
            *track.freedom,
            root,
            along,
            along.dot(foot - root) + size[broad] / 2,
            size.y()};
  if (slides && has_handle_at_root(leaf)) {
    leaf.root = leaf.edge();
    leaf.along = -along;
  }
  return leaf;
}

Vec3 Doorway::at(float along_m, float out_m) const {
  return shut.root + shut.along * along_m + out * out_m;
}

Vec2 Doorway::place_of(const Vec3& point) const {
  return {shut.along.dot(point - shut.root), out.dot(point - shut.root)};
}

float Doorway::angle_of(const Vec3& point) const {
  const Vec2 place = place_of(point);
  return std::atan2(place.y(), place.x());
}

float Doorway::opening_of(const Leaf& leaf) const {
  return leaf.slides() ? -place_of(leaf.root).x() : angle_of(shut.root + leaf.along);
}

float Doorway::travel_sign() const {
  const Vec3 way = shut.freedom.placed(shut.surface.pose).way_of(shut.edge());
  return way.dot(shut.slides() ? Vec3(-shut.along) : out) > 0 ? 1 : -1;
}

Vec3 Doorway::out_at(float opening) const {
  return shut.slides() ? out : Vec3(out * std::cos(opening) - shut.along * std::sin(opening));
}

bool Doorway::is_crossed(const Vec3& from, const Vec3& to) const {
  const Vec2 before = place_of(from);
  const Vec2 after = place_of(to);
  if (before.y() <= 0 || after.y() > 0) return false;
  const float along_m = mix(before.x(), after.x(), before.y() / (before.y() - after.y()));
  return along_m > 0 && along_m < width_m;
}

std::optional<Doorway> doorway_shut_by(const Belief& belief, const Leaf& leaf) {
  const std::optional<float> turn_rad = turn_to_jamb(belief, leaf, radians(150));
  if (!turn_rad) return std::nullopt;
  return seen_from(leaf.edge(), turned(leaf, *turn_rad), leaf.width_m);
}

std::optional<Doorway> doorway_barred_by(const Belief& belief, const Leaf& leaf) {
  const float most_rad = std::min(std::asin(saturate(passable_m / leaf.width_m)), wide_open_rad);
  if (const auto turn_rad = leaf.slides() ? std::nullopt : turn_to_jamb(belief, leaf, most_rad))
    return seen_from(belief.here(), turned(leaf, *turn_rad), leaf.width_m);
  const std::optional<float> gap_m = gap_in_line(belief, leaf);
  const Vec3 inside_edge = leaf.edge() - leaf.along * 0.25f;
  if (!gap_m || is_walled_near(belief.space(), inside_edge, leaf.along.cross(up())))
    return std::nullopt;
  return seen_from(belief.here(), leaf, leaf.width_m + *gap_m);
}

}  // namespace umwelt
