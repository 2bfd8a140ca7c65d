#include "sim/scene/flocks.hpp"

#include <fmt/format.h>

#include "actors/crowd/setup.hpp"
#include "actors/flock/setup.hpp"
#include "assets/rooms/outline.hpp"
#include "core/random.hpp"
#include "core/surfaces.hpp"
#include "sim/scene/crowd_site.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_flocks = 50;
constexpr std::size_t most_in_a_flock = 500;
constexpr std::size_t most_birds = 2000;
constexpr int tries_for_each = 60;

bool is_near_someone(const Vec3& perch, float within_m, const Scene& scene) {
  const auto is_near = [&](const auto& one) {
    return (one.ground.position - perch).norm() < within_m;
  };
  return std::ranges::any_of(scene.actors, is_near) || (scene.user && is_near(*scene.user));
}

/// On level surfaces that are open to the height at which they fly: if they can, on the floor and
/// at ease.
void place(const Field& entry, std::size_t count, const Scene& scene, flock::Setup& setup) {
  const Box column(at_height(setup.home.min(), setup.floor_y - 1),
                   at_height(setup.home.max(), setup.floor_y + setup.height_m));
  std::vector<Surface> fixed;
  for (const auto& [thing, pose] : scene.things) {
    if (!thing->movable() && column.intersects(transformed(pose, thing->shape->bounds())))
      fixed.push_back({thing->id, thing->shape.get(), pose});
  }
  Random random(scene.seed, setup.name + "/perches");
  const float apart_m = 0.25f * size_of(setup.species);
  for (int tries = 0; setup.perches.size() < count; ++tries) {
    if (tries == tries_for_each) {
      entry["count"].fail(fmt::format("only {} birds fit where this `area` has level ground",
                                      setup.perches.size()));
    }
    const Vec2 luck{random.uniform(), random.uniform()};
    const Vec2 place = setup.home.min() + setup.home.sizes().cwiseProduct(luck);
    const auto hit = cast(fixed, at_height(place, column.max().y()), -up(), column.sizes().y());
    const auto is_near = [&](const Vec3& perch) {
      return (on_plan(perch) - place).norm() < apart_m;
    };
    if (!hit || hit->normal.y() < 0.95f || std::ranges::any_of(setup.perches, is_near)) continue;
    const bool is_second_best = hit->position.y() > setup.floor_y + 0.2f ||
                                is_near_someone(hit->position, 1.6f * setup.wariness_m, scene);
    if (is_second_best && tries < tries_for_each / 2) continue;
    setup.perches.push_back(hit->position);
    tries = -1;
  }
}

}  // namespace

void read_flocks(const Field& root, const Roster& roster, Scene& scene) {
  const auto all = std::make_shared<FlocksSetup>();
  std::size_t birds = 0;
  for (const Field& entry : root.items_of("flocks", most_flocks)) {
    entry.allow({"name", "count", "area", "species", "height", "wariness"});
    flock::Setup setup{roster.new_name(entry["name"])};
    if (std::ranges::count(all->flocks, setup.name, &flock::Setup::name) > 0 ||
        (scene.crowds &&
         std::ranges::count(scene.crowds->parties, setup.name, &crowd::Party::name) > 0))
      entry["name"].fail(fmt::format("the name `{}` is already taken", setup.name));
    if (const Field* species = entry.find("species"))
      setup.species = static_cast<Species>(species->choice({"pigeon", "sparrow", "gull"}));
    setup.home = area_of(entry["area"]);
    if (setup.home.sizes().minCoeff() < 0.5f)
      entry["area"].fail("a flock's `area` must be at least half a metre each way");
    setup.floor_y = floor_y_of(scene);
    setup.height_m = entry.number_or("height", setup.height_m, {1.5f, 50});
    setup.wariness_m = entry.number_or("wariness", setup.wariness_m, {0.3f, 8});
    const std::size_t count = entry["count"].whole(1, most_in_a_flock);
    if (birds += count; birds > most_birds)
      entry["count"].fail(fmt::format("a scene's flocks may have {} birds in all", most_birds));
    place(entry, count, scene, setup);
    all->flocks.push_back(std::move(setup));
  }
  if (!all->flocks.empty()) scene.flocks = all;
}

}  // namespace umwelt
