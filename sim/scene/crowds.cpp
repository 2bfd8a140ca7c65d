#include "sim/scene/crowds.hpp"

#include <fmt/format.h>

#include "actors/crowd/figures.hpp"
#include "actors/crowd/placing.hpp"
#include "actors/crowd/setup.hpp"
#include "assets/real_room.hpp"
#include "assets/rooms/outline.hpp"
#include "sim/scene/placing.hpp"
#include "sim/scene/walls.hpp"

namespace umwelt {
namespace {

using namespace crowd;

constexpr std::size_t most_crowds = 200;
constexpr std::size_t most_members = 200'000;
constexpr std::size_t most_areas = 100;
constexpr float widest_plan_m = 600;
/// Over all destinations. Each cell takes six bytes and about 0.1 µs.
constexpr double most_field_cells = 1e8;

Area area_of(const Field& field) {
  if (field.kind != Field::Kind::list || field.children.size() != 2 ||
      field.children[0].kind != Field::Kind::list) {
    field.fail_expecting("two corners, as in [[x, z], [x, z]]");
  }
  return Area(field.children[0].pair()).extend(field.children[1].pair());
}

/// One rectangle, or a list of them.
std::vector<Area> areas_of(const Field& field) {
  const bool is_list = field.kind == Field::Kind::list && !field.children.empty() &&
                       !field.children[0].children.empty() &&
                       field.children[0].children[0].kind == Field::Kind::list;
  if (!is_list) return {area_of(field)};
  std::vector<Area> areas;
  for (const Field& item : field.items(most_areas)) areas.push_back(area_of(item));
  return areas;
}

/// The floor, and whatever the crowds name beyond it.
Area bounds_of(const Field& crowds, const Scene& scene) {
  Area named;
  for (const Field& entry : crowds.children) {
    named.extend(area_of(entry["area"]));
    if (const Field* goal = entry.find("goal")) {
      for (const Area& area : areas_of(*goal)) named.extend(area);
    }
  }
  Area bounds = widened(named, 2 * wall_clearance_m);
  if (!scene.things.empty()) {
    const Box all = world_bounds(scene.things);
    bounds.extend(Area(on_plan(all.min()), on_plan(all.max())));
  }
  if (bounds.sizes().maxCoeff() > widest_plan_m) {
    crowds.fail(fmt::format("a scene with crowds may be {:g} m across, and this one is {:.0f}",
                            widest_plan_m, bounds.sizes().maxCoeff()));
  }
  return bounds;
}

class CrowdReader {
 public:
  CrowdReader(const Field& crowds, const Scene& scene) : seed_(scene.seed) {
    const float floor_y = scene.room ? scene.room->floor_y : 0;
    setup_ = std::make_shared<CrowdsSetup>(
        FloorPlan(bounds_of(crowds, scene), edges_of(scene.things, floor_y)), floor_y);
    for (const ActorSetup& actor : scene.actors) people_.push_back(on_plan(actor.ground.position));
    if (scene.user) people_.push_back(on_plan(scene.user->ground.position));
  }

  void read(const Field& entry, const Roster& roster) {
    Party party{roster.new_name(entry["name"])};
    if (std::ranges::count(setup_->parties, party.name, &Party::name) > 0)
      entry["name"].fail(fmt::format("the name `{}` is already taken", party.name));
    party.area = area_of(entry["area"]);
    if (const Field* detail = entry.find("detail"))
      party.level = static_cast<Level>(detail->choice({"full", "sight", "flow"}));
    if (const Field* speed = entry.find("walk_speed")) {
      party.pace_mps = speed->number({0.1f, 3});
      party.pace_spread_mps = 0;
    }
    party.pace_spread_mps =
        entry.number_or("walk_speed_sd", party.pace_spread_mps, {0, party.pace_mps / 3});
    if (const Field* goal = entry.find("goal")) party.goal = destination(*goal);
    place(entry, party);
    setup_->parties.push_back(std::move(party));
  }

  [[nodiscard]] std::shared_ptr<const CrowdsSetup> setup() const { return setup_; }

 private:
  int destination(const Field& field) {
    std::vector<Destination>& all = setup_->destinations;
    Destination wanted{areas_of(field)};
    const auto same = std::ranges::find_if(all, [&](const Destination& known) {
      return std::ranges::equal(known.areas, wanted.areas, [](const Area& a, const Area& b) {
        return a.min() == b.min() && a.max() == b.max();
      });
    });
    if (same != all.end()) return static_cast<int>(same - all.begin());
    if (static_cast<double>((all.size() + 1) * setup_->plan.grid().size()) > most_field_cells)
      field.fail(
          fmt::format("a floor of this size has room for the ways to {} places", all.size()));
    wanted.field = FieldMarch(setup_->plan, wanted.areas, wanted.guidance).advance();
    all.push_back(std::move(wanted));
    return static_cast<int>(all.size()) - 1;
  }

  void place(const Field& entry, Party& party) {
    const std::size_t count = entry["count"].whole(0, most_members);
    if (taken_.size() + count > most_members)
      entry["count"].fail(fmt::format("a scene's crowds may have {} members in all", most_members));
    const auto is_fit = [&](const Vec2& point) {
      const auto is_near = [&](const Vec2& person) {
        return (person - point).norm() < least_from_outsider_m;
      };
      return setup_->plan.clearance_m(point) >= wall_clearance_m &&
             std::ranges::none_of(people_, is_near) &&
             (party.goal == nowhere || setup_->destinations[party.goal].field->leads_from(point));
    };
    Random random(seed_, party.name + "/places");
    party.places = scatter(party.area, count, is_fit, taken_, random);
    if (party.places.empty() && count > 0)
      entry["area"].fail("no way at least half a metre wide leads from this `area` to the `goal`");
    if (party.places.size() < count) {
      entry["count"].fail(
          fmt::format("only {} fit where this `area` has open floor and a way to the `goal`",
                      party.places.size()));
    }
    taken_.insert(taken_.end(), party.places.begin(), party.places.end());
  }

  std::uint64_t seed_;
  std::shared_ptr<CrowdsSetup> setup_;
  std::vector<Vec2> people_;
  std::vector<Vec2> taken_;
};

}  // namespace

void read_crowds(const Field& root, Sources& /*sources*/, const Roster& roster, Scene& scene) {
  const std::span<const Field> entries = root.items_of("crowds", most_crowds);
  if (entries.empty()) return;
  for (const Field& entry : entries)
    entry.allow({"name", "count", "area", "goal", "detail", "walk_speed", "walk_speed_sd"});
  CrowdReader reader(root["crowds"], scene);
  for (const Field& entry : entries) reader.read(entry, roster);
  scene.crowds = reader.setup();
}

}  // namespace umwelt
