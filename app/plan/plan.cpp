#include "app/plan/plan.hpp"

#include <fmt/format.h>

#include <map>

#include "app/plan/paper.hpp"
#include "perception/memory/belief.hpp"

namespace umwelt {
namespace {

using Segment = std::array<Vec3, 2>;

constexpr float longest_side_px = 1400;
constexpr float least_width_px = 860;
constexpr float margin_px = 24;
constexpr float legend_px = 64;

// From the ground that she walked on.
constexpr float underfoot_m = 0.45f;
constexpr float shin_m = 0.25f;
constexpr float head_m = 1.7f;

constexpr Paper::Colour unseen = 0xfaf8f3;
constexpr Paper::Colour known_floor = 0xcfe6ee;
constexpr Paper::Colour known_obstacle = 0xf0a03c;
constexpr Paper::Colour ink = 0x23262e;
constexpr Paper::Colour floor_edge = 0x9aa3b5;
constexpr Paper::Colour her_path = 0xd8246c;
constexpr Paper::Colour other_path = 0x6b5fc7;

/// The height of the nearest point of a trail.
class Ground {
 public:
  explicit Ground(const Trail& trail) : trail_(trail) {}

  float at(const Vec3& point) {
    const Vec3 corner = horizontal(point * 2).array().round() / 2;
    const auto [known, fresh] = heights_.try_emplace({corner.x(), corner.z()});
    if (fresh)
      known->second = std::ranges::min(trail_, {}, [&](const Vec3& step) {
                        return horizontal(step - corner).squaredNorm();
                      }).y();
    return known->second;
  }

 private:
  const Trail& trail_;
  std::map<std::pair<float, float>, float> heights_;
};

/// Where the fixtures cross a height above the ground.
std::vector<Segment> section(const Snapshot& world, Ground& ground, float height_m) {
  std::vector<Segment> segments;
  for (const auto& [thing, pose] : world.things) {
    if (thing->movable()) continue;
    const Mesh& mesh = thing->shape->mesh();
    for (const auto& [a, b, c] : mesh.triangles) {
      const std::array corners{pose * mesh.positions[a], pose * mesh.positions[b],
                               pose * mesh.positions[c]};
      const float y = ground.at((corners[0] + corners[1] + corners[2]) / 3) + height_m;
      std::vector<Vec3> crossings;
      for (std::size_t i = 0; i < 3; ++i) {
        const Vec3& from = corners[i];
        const Vec3& to = corners[(i + 1) % 3];
        if ((from.y() < y) != (to.y() < y))
          crossings.push_back(mix(from, to, (y - from.y()) / (to.y() - from.y())));
      }
      if (!crossings.empty()) segments.push_back({crossings[0], crossings[1]});
    }
  }
  return segments;
}

/// A sheet of paper that holds some ground, with room for a legend under it.
class FloorPlan {
 public:
  explicit FloorPlan(const Box& ground)
      : scale_(longest_side_px / horizontal(ground.sizes()).maxCoeff()),
        size_(std::max(ground.sizes().x() * scale_, least_width_px) + 2 * margin_px,
              ground.sizes().z() * scale_ + 2 * margin_px + legend_px),
        middle_(ground.center()),
        paper_(static_cast<int>(size_.x()), static_cast<int>(size_.y()), unseen) {}

  void cell(const Box& box, Paper::Colour colour) {
    paper_.fill(at(box.min()), at(box.max()), colour);
  }
  void line(const Segment& segment, float width_px, Paper::Colour colour) {
    paper_.line(at(segment[0]), at(segment[1]), width_px, colour);
  }

  /// From a ring to a dot and a name.
  void path(const Trail& trail, std::string_view name, Paper::Colour colour) {
    for (std::size_t i = 1; i < trail.size(); ++i) line({trail[i - 1], trail[i]}, 3, colour);
    line({trail.front(), trail.front()}, 13, colour);
    line({trail.front(), trail.front()}, 7, unseen);
    line({trail.back(), trail.back()}, 13, colour);
    paper_.write(name, at(trail.back()) + Vec2(10, -8), 17, colour);
  }

  void legend(std::string_view title) {
    Vec2 pen(margin_px, size_.y() - legend_px + 14);
    paper_.fill({0, pen.y() - 24}, size_, unseen);
    paper_.write(title, pen, 18, ink);
    pen.y() += 30;
    for (const auto& [colour, words] : {std::pair(ink, "true walls"),
                                        {known_floor, "floor that she knows"},
                                        {known_obstacle, "obstacles that she knows"},
                                        {her_path, "her path"}}) {
      paper_.fill(pen + Vec2(0, -12), pen + Vec2(14, 2), colour);
      pen.x() = paper_.write(words, pen + Vec2(20, 0), 15, ink) + 22;
    }
    const float bar_m = std::pow(10.0f, std::floor(std::log10(150 / scale_)));
    paper_.line(pen + Vec2(0, -5), pen + Vec2(bar_m * scale_, -5), 2, ink);
    paper_.write(fmt::format("{:g} m", bar_m), pen + Vec2(bar_m * scale_ + 8, 0), 15, ink);
  }

  [[nodiscard]] const Image& image() const { return paper_.image(); }

 private:
  [[nodiscard]] Vec2 at(const Vec3& point) const {
    return Vec2(point.x() - middle_.x(), point.z() - middle_.z()) * scale_ +
           (size_ - Vec2(0, legend_px)) / 2;
  }

  float scale_;  ///< Pixels to a metre.
  Vec2 size_;
  Vec3 middle_;
  Paper paper_;
};

void draw_knowledge(FloorPlan& plan, const Octree& space, Ground& ground) {
  std::vector<Box> obstacles;
  for (const Octree::Cube& cube : space.occupied_cubes()) {
    const Box box = space.box_of(cube);
    const float height_m = box.center().y() - ground.at(box.center());
    if (height_m > -underfoot_m && height_m < shin_m) plan.cell(box, known_floor);
    if (height_m >= shin_m && height_m < head_m) obstacles.push_back(box);
  }
  for (const Box& box : obstacles) plan.cell(box, known_obstacle);
}

float length_m(const Trail& trail) {
  float length = 0;
  for (std::size_t i = 1; i < trail.size(); ++i) length += (trail[i] - trail[i - 1]).norm();
  return length;
}

}  // namespace

Image draw_plan(const TrailedShow& show, std::size_t actor) {
  const Snapshot& world = show.snapshot();
  const std::vector<Trail>& trails = show.trails();
  Ground ground(trails[actor]);
  std::vector<Segment> walls = section(world, ground, shin_m + 0.05f);
  std::ranges::copy(section(world, ground, 1.1f), std::back_inserter(walls));

  Box shown;
  for (const auto& [from, to] : walls) shown.extend(from).extend(to);
  for (const Trail& trail : trails) {
    for (const Vec3& step : trail)
      shown.extend(Vec3(step.array() - 1.5f)).extend(Vec3(step.array() + 1.5f));
  }
  FloorPlan plan(shown);
  if (show.simulation() != nullptr)
    draw_knowledge(plan, show.simulation()->belief(actor).space(), ground);
  for (const Segment& edge : section(world, ground, -0.05f)) plan.line(edge, 1, floor_edge);
  for (const Segment& wall : walls) plan.line(wall, 1.2f, ink);
  for (std::size_t i = 0; i < trails.size(); ++i) {
    if (i != actor) plan.path(trails[i], world.people[i].person->name, other_path);
  }
  const std::string& name = world.people[actor].person->name;
  plan.path(trails[actor], name, her_path);
  plan.legend(fmt::format("{}: {:.1f} m in {:.1f} s", name, length_m(trails[actor]),
                          seconds_at(world.tick)));
  return plan.image();
}

}  // namespace umwelt
