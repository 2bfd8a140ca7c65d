#include "sim/scene/things.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "assets/rooms/furniture.hpp"
#include "assets/rooms/parts.hpp"
#include "sim/scene/clear_floor.hpp"
#include "sim/scene/forms.hpp"
#include "sim/scene/grid.hpp"
#include "sim/scene/mountings.hpp"
#include "sim/scene/placing.hpp"
#include "sim/scene/room_file.hpp"
#include "sim/scene/softness.hpp"

namespace umwelt {
namespace {

constexpr float floor_thickness_m = 0.2f;
constexpr std::size_t most_things = 20'000;

float surface_area_m2(const Thing& thing) {
  const Mesh& mesh = thing.shape->mesh();
  float area = 0;
  for (const auto& [a, b, c] : mesh.triangles) {
    area += (mesh.positions[b] - mesh.positions[a])
                .cross(mesh.positions[c] - mesh.positions[a])
                .norm() /
            2;
  }
  return area;
}

Stuff stuff_of(const std::string& label) {
  if (label == "floor") return Stuff::brick;
  if (is_seat({label}) || label == "bed" || label == "plant") return Stuff::cloth;
  return is_table({label}) || label == "storage" ? Stuff::wood : Stuff::plaster;
}

class ThingReader {
 public:
  ThingReader(Sources& sources, Roster& roster)
      : sources_(sources), forms_(sources), roster_(roster) {}

  void read(const Field& root, Scene& scene) {
    std::vector<const Field*> entries;
    for (const Field& entry : root.items_of("things")) entries.push_back(&entry);
    const std::size_t listed = entries.size();
    for (const Field& entry : root.items_of("timeline")) {
      const Field* added = entry.find("add");
      if (added != nullptr && added->kind == Field::Kind::map) entries.push_back(added);
    }
    for (const Field* entry : entries) {
      if (const Field* look = entry->find("looks_like")) imitated_.insert(look->text());
    }

    lay_ground(root, scene);
    for (const Field* entry : std::span(entries).first(listed)) add(*entry);
    const auto at_start = std::ssize(things_);
    for (const Field* entry : std::span(entries).subspan(listed)) add(*entry);
    while (!unsettled_.empty()) settle_stack(*unsettled_.begin()->second);
    for (const auto& [index, mounting] : unfastened_) fasten(*mounting, things_[index].pose);
    for (const auto& [look, group] : looks_) {
      for (Lookalikes::Member& member : group->members) {
        member.start = things_[static_cast<std::size_t>(member.id) - 1].centre();
      }
    }
    scene.things.assign(things_.begin(), things_.begin() + at_start);
    scene.latecomers.assign(things_.begin() + at_start, things_.end());
  }

 private:
  void lay_ground(const Field& root, Scene& scene) {
    const Field* floor = root.find("floor");
    if (root.find("grid") == nullptr && root.find("room") == nullptr) return add_floor(floor);
    const Field& place = root.one_of({"grid", "room"});
    if (floor != nullptr && floor->kind == Field::Kind::list)
      sources_.warnings.insert(
          fmt::format("a {} has its own floor, so `floor` is not used", place.key));
    if (place.key == "grid") return add_grid(read_grid(place, scene.seed, sources_));
    room_ = scene.room = std::make_shared<const RealRoom>(read_room(place, sources_));
    add_room();
  }

  void add_floor(const Field* floor) {
    Vec2 size(20, 20);
    if (floor != nullptr && floor->kind == Field::Kind::scalar && !floor->is_number()) {
      if (!floor->boolean()) return;
    } else if (floor != nullptr) {
      size = floor->pair({0.1f, 500});
    }
    lay_floor({Vec3(-size.x(), 0, -size.y()) / 2, Vec3(size.x(), 0, size.y()) / 2});
  }

  /// Its things are named by label: table, table.1, couch.
  void add_room() {
    std::map<std::string, int> counts;
    for (RoomPart& part : parts_of(*room_)) {
      const int earlier = counts[part.label]++;
      const Solid solid = things_.empty() ? Solid::box : Solid::mesh;
      add_pieces(earlier == 0 ? part.label : fmt::format("{}.{}", part.label, earlier),
                 {form_of(std::move(part.model), solid)}, part.pose,
                 {.stuff = stuff_of(part.label), .real = true});
    }
  }

  void add_grid(Grid grid) {
    lay_floor(grid.floor);
    add_pieces("walls", {form_of(std::move(grid.walls))}, {}, {});
  }

  void lay_floor(const Box& top) {
    const Material material{.colour = {0.42f, 0.39f, 0.35f}, .roughness = 0.9f};
    add_pieces("floor", {box_form(top.sizes() + up() * floor_thickness_m, material)},
               {top.center() - up() * (floor_thickness_m / 2)},
               {.stuff = Stuff::brick, .real = true});
  }

  void add(const Field& entry) {
    entry.allow({"name",     "box",      "sphere",     "cylinder", "model", "prop",
                 "scale",    "up",       "colour",     "at",       "yaw",   "mass",
                 "rests_on", "material", "looks_like", "bounce",   "hinge", "slider",
                 "button",   "mover",    "soft",       "real"});
    const std::string& name = roster_.new_name(entry["name"]);
    Thing nature{.mass_kg = entry.number_or("mass", 0, {0, 10'000})};
    if (const Field* material = entry.find("material")) {
      nature.stuff = static_cast<Stuff>(
          material->choice({"plaster", "brick", "wood", "metal", "glass", "cloth"}));
    }
    const Field* mount = mount_of(entry);
    nature.real =
        entry.boolean_or("real", name == "floor" && !nature.movable() && mount == nullptr);
    if (nature.real && (nature.movable() || mount != nullptr))
      entry["real"].fail("only a fixed thing can be `real`: nothing virtual can move a real one");
    nature.alike = join_lookalikes(entry, name, nature.movable() || mount != nullptr);
    const std::vector<Thing>& pieces =
        forms_.of(entry, !nature.movable() && !nature.alike && mount == nullptr);
    if (mount != nullptr) {
      const auto mounting = std::make_shared<Mounting>(read_mounting(*mount, pieces.front()));
      unfastened_.emplace(things_.size(), mounting);
      nature.mounting = mounting;
      if (!nature.movable()) nature.mass_kg = usual_mass_kg(*mounting, pieces.front());
    }
    if (const Field* bounce = entry.find("bounce")) {
      nature.bounce = bounce->number({0.05f, 0.95f});
      if (!nature.movable() || pieces.front().solid != Solid::sphere) {
        bounce->fail("only a sphere with a `mass` can have a `bounce`");
      }
    }
    if (const Field* soft = entry.find("soft")) {
      nature.soft = softnesses_.read(*soft, pieces.front(), nature.movable());
    }
    const bool rests = entry.find("rests_on") != nullptr;
    Transform pose{.rotation = about_y(radians(entry.number_or("yaw", 0, {-3600, 3600})))};
    if (const Field* at = entry.find("at"); at != nullptr && rests && at->children.size() == 2) {
      pose.position = {at->pair().x(), 0, at->pair().y()};
    } else if (at != nullptr) {
      pose.position = at->triple();
    }
    const std::size_t first = things_.size();
    add_pieces(name, pieces, pose, nature);
    if (things_.size() > most_things) {
      entry.fail(
          fmt::format("with models' nodes, the scene is over the limit of {} things", most_things));
    }
    for (std::size_t i = first; rests && i < things_.size(); ++i) unsettled_[i] = &entry;
  }

  /// Null for a thing that looks like no other.
  std::shared_ptr<const Lookalikes> join_lookalikes(const Field& entry, const std::string& name,
                                                    bool movable) {
    const Field* written = entry.find("looks_like");
    if (written == nullptr && !imitated_.contains(name)) return nullptr;
    const std::string& look = written != nullptr ? written->text() : name;
    std::shared_ptr<Lookalikes>& group = looks_[look];
    if (!group) {
      group = std::make_shared<Lookalikes>(Lookalikes{look});
    } else if (things_[static_cast<std::size_t>(group->id()) - 1].thing->movable() != movable) {
      entry.fail(
          fmt::format("of the things that look like `{}`, all or none must have a `mass`", look));
    }
    group->members.push_back({id_of(things_.size()), name});
    return group;
  }

  /// One piece keeps the name. Of several, each is NAME/NODE, and the largest stands for NAME.
  void add_pieces(const std::string& name, const std::vector<Thing>& pieces, const Transform& pose,
                  const Thing& nature) {
    Roster::Entry whole;
    float largest_m2 = -1;
    for (Thing thing : pieces) {
      const std::string node_name = thing.name.empty() ? name : name + "/" + thing.name;
      thing.name = pieces.size() == 1 ? name : node_name;
      thing.id = id_of(things_.size());
      thing.mass_kg = nature.mass_kg;
      thing.stuff = nature.stuff;
      thing.alike = nature.alike;
      thing.bounce = nature.bounce;
      thing.mounting = nature.mounting;
      thing.soft = nature.soft;
      thing.real = nature.real;
      roster_.add(node_name, {{things_.size()}, thing.name});
      whole.things.push_back(things_.size());
      if (const float area_m2 = surface_area_m2(thing); area_m2 > largest_m2) {
        largest_m2 = area_m2;
        whole.chief = thing.name;
      }
      things_.push_back({std::make_shared<const Thing>(std::move(thing)), pose});
    }
    roster_.add(name, std::move(whole));
  }

  [[nodiscard]] const std::vector<std::size_t>& indices_of(const Field& name) const {
    return roster_.find(name, a_thing).things;
  }

  [[nodiscard]] std::vector<ThingState> states_of(const Field& name) const {
    std::vector<ThingState> states;
    for (const std::size_t index : indices_of(name)) states.push_back(things_[index]);
    return states;
  }

  /// Settles a stack from the bottom up to `top`.
  void settle_stack(const Field& top) {
    std::vector<const Field*> stack{&top};
    while (true) {
      const Field& support = (*stack.back())["rests_on"];
      const auto below = unsettled_.find(indices_of(support).front());
      if (below == unsettled_.end()) break;
      if (std::ranges::find(stack, below->second) != stack.end()) {
        support.fail(fmt::format("`{}` would end up resting on itself",
                                 roster_.find(support, a_thing).chief));
      }
      stack.push_back(below->second);
    }
    for (; !stack.empty(); stack.pop_back()) settle(*stack.back());
  }

  void settle(const Field& entry) {
    const Field& name = entry["name"];
    const auto shift = [&](const Vec3& by) {
      for (const std::size_t index : indices_of(name)) things_[index].pose.position += by;
    };
    const std::vector<ThingState> support = states_of(entry["rests_on"]);
    if (entry.find("at") == nullptr) {
      const bool on_real_floor = room_ && indices_of(entry["rests_on"]).front() == 0;
      const Vec3 place = on_real_floor ? clear_spot(entry) : Vec3(world_bounds(support).center());
      shift(horizontal(place - world_bounds(states_of(name)).center()));
    }
    const std::optional<float> lift_m = lift_to_rest(states_of(name), support);
    if (!lift_m) {
      const Box bounds = world_bounds(support);
      entry["rests_on"].fail(
          fmt::format("`{}` is not over `{}`, which lies within x {:.2f} to {:.2f} and z {:.2f} to "
                      "{:.2f}; check its `at`",
                      name.text(), roster_.find(entry["rests_on"], a_thing).chief, bounds.min().x(),
                      bounds.max().x(), bounds.min().z(), bounds.max().z()));
    }
    shift(up() * *lift_m);
    for (const std::size_t index : indices_of(name)) unsettled_.erase(index);
  }

  [[nodiscard]] Vec3 clear_spot(const Field& entry) const {
    std::vector<ThingState> placed;
    for (std::size_t i = 0; i < things_.size(); ++i) {
      if (!unsettled_.contains(i)) placed.push_back(things_[i]);
    }
    const std::optional<Vec3> spot = ClearFloor(*room_, placed).place_a_thing();
    if (!spot) entry.fail("the room has no clear floor for this; give it an `at`");
    return *spot;
  }

  Sources& sources_;
  std::shared_ptr<const RealRoom> room_;
  Forms forms_;
  Softnesses softnesses_;
  Roster& roster_;
  std::vector<ThingState> things_;
  std::set<std::string> imitated_;  ///< Each `looks_like`, which may be another thing's name.
  std::map<std::string, std::shared_ptr<Lookalikes>> looks_;
  std::map<std::size_t, const Field*> unsettled_;  ///< Things yet to rest, and their entries.
  std::map<std::size_t, std::shared_ptr<Mounting>> unfastened_;  ///< Until all have come to rest.
};

}  // namespace

void read_things(const Field& root, Sources& sources, Roster& roster, Scene& scene) {
  ThingReader(sources, roster).read(root, scene);
}

}  // namespace umwelt
