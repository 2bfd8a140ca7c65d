#include "sim/scene/crowd_guides.hpp"

#include "assets/rooms/outline.hpp"
#include "assets/user_file.hpp"
#include "sim/records/trajectories.hpp"
#include "sim/scene/stroke.hpp"

namespace umwelt {
namespace {

using namespace crowd;

constexpr std::size_t most_guides = 100;
/// Over this much of a path, the sway of a head cancels out.
constexpr float stretch_m = 0.5f;

void add_stroke(const Field& entry, Guidance& guidance) {
  entry.allow({"stroke", "width", "strength"});
  const GuideStroke stroke = read_stroke(entry, "stroke");
  if (stroke.points.size() < 2) entry["stroke"].fail_expecting("a list of at least two [x, z]");
  guidance.add(stroke);
}

void add_trajectories(const Field& entry, std::span<const Area> goals, Sources& sources,
                      Guidance& guidance) {
  entry.allow({"trajectories", "scale", "at", "yaw", "width", "strength"});
  const std::filesystem::path file = sources.resolve(entry["trajectories"]);
  const Field* scale = entry.find("scale");
  const Field* at = entry.find("at");
  const Transform scene_from_file{at_height(at != nullptr ? at->pair() : Vec2::Zero(), 0),
                                  about_y(radians(entry.number_or("yaw", 0, {-3600, 3600})))};
  const auto left_m = [&](const Vec2& place) {
    float least = any_place_m.high;
    for (const Area& goal : goals) least = std::min(least, goal.exteriorDistance(place));
    return least;
  };
  std::vector<FlowSample> samples;
  for (std::vector<Vec2>& path : parse_trajectories(
           read_user_text(file, largest_trajectories_mb), file.string(),
           scale != nullptr ? std::optional(scale->number({1e-4f, 100})) : std::nullopt)) {
    for (Vec2& place : path) place = on_plan(scene_from_file * at_height(place, 0));
    // Those who went the other way would cancel the rest out.
    if (left_m(path.back()) >= left_m(path.front())) continue;
    Vec2 from = path.front();
    for (const Vec2& to : path) {
      if ((to - from).norm() < stretch_m) continue;
      samples.push_back({(from + to) / 2, to - from});
      from = to;
    }
  }
  if (samples.empty())
    sources.warnings.insert("nobody in " + printable(file.filename().string()) +
                            " walks toward a place that its crowd goes to");
  guidance.add(samples, entry.number_or("width", 2, {narrowest_stroke_m, 6}) / 2,
               entry.number_or("strength", 1, {0, 1}));
}

}  // namespace

std::shared_ptr<const Guidance> read_guides(const Field& list, std::span<const Area> goals,
                                            const Area& bounds, Sources& sources) {
  const auto guidance = std::make_shared<Guidance>(bounds);
  for (const Field& entry : list.items(most_guides)) {
    if (entry.one_of({"stroke", "trajectories"}).key == "stroke") {
      add_stroke(entry, *guidance);
    } else {
      add_trajectories(entry, goals, sources, *guidance);
    }
  }
  return guidance;
}

void make_guide_paths_absolute(Field& root, Sources& sources) {
  if (root.find("crowds") == nullptr) return;
  for (Field& party : root.entry("crowds").children) {
    if (party.find("guide") == nullptr) continue;
    for (Field& entry : party.entry("guide").children) {
      if (const Field* path = entry.find("trajectories"))
        entry.entry("trajectories").assign(sources.resolve(*path).string());
    }
  }
}

}  // namespace umwelt
