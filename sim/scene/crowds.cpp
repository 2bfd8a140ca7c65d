#include "sim/scene/crowds.hpp"

#include <fmt/format.h>

#include "actors/crowd/crowd.hpp"
#include "actors/crowd/figures.hpp"
#include "actors/crowd/placing.hpp"
#include "assets/rooms/outline.hpp"
#include "sim/scene/crowd_guides.hpp"
#include "sim/scene/crowd_site.hpp"

namespace umwelt {
namespace {

using namespace crowd;

constexpr std::size_t most_crowds = 200;
/// Over all destinations. Each cell takes six bytes, and about 0.1 µs to fill.
constexpr std::size_t most_field_cells = 100'000'000;
constexpr std::size_t most_destinations = 1000;
constexpr Range any_share{0, 1};
constexpr Range any_wait_s{0, 86'400};

/// A number, or [least, most].
Between between(const Field& field, Range range) {
  const Vec2 ends =
      field.kind == Field::Kind::list ? field.pair(range) : Vec2::Constant(field.number(range));
  return {ends.minCoeff(), ends.maxCoeff()};
}

const Field* find_in(const Field& entry, std::string_view map, std::string_view key) {
  const Field* inner = entry.find(map);
  return inner != nullptr && inner->kind == Field::Kind::map ? inner->find(key) : nullptr;
}

Area all_named_in(std::span<const Field> entries) {
  Area named;
  const auto add = [&](const Field* field) {
    if (field == nullptr) return;
    for (const Area& area : areas_of(*field)) named.extend(area);
  };
  for (const Field& entry : entries) {
    for (const Field* field : {&entry["area"], entry.find("goal"), find_in(entry, "inflow", "at"),
                               find_in(entry, "emergency", "exits")})
      add(field);
    for (const Field& stop : entry.items_of("visit", most_stops)) add(&stop["at"]);
  }
  return named;
}

Inflow read_inflow(const Field& field, const Area& usual) {
  constexpr Range any_rate{0.001f, 1000};
  if (field.kind != Field::Kind::map) return {usual, field.number(any_rate)};
  field.allow({"rate", "at", "total"});
  Inflow inflow{field.find("at") != nullptr ? area_of(field["at"]) : usual,
                field["rate"].number(any_rate)};
  if (const Field* total = field.find("total")) inflow.total = total->whole(0, 1'000'000'000);
  return inflow;
}

Sociability read_groups(const Field& field) {
  field.allow({"size", "switching"});
  const Between size = between(field["size"], {1, 40});
  return {{std::round(size.low), std::round(size.high)},
          field.number_or("switching", 0, any_share)};
}

class CrowdReader {
 public:
  CrowdReader(const Field& crowds, const Scene& scene, Sources& sources)
      : seed_(scene.seed),
        sources_(sources),
        setup_(std::make_shared<CrowdsSetup>(plan_of(scene, all_named_in(crowds.children), crowds),
                                             floor_y_of(scene))) {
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
    if (const Field* inflow = entry.find("inflow")) party.inflow = read_inflow(*inflow, party.area);
    if (const Field* groups = entry.find("groups")) party.groups = read_groups(*groups);
    read_itinerary(entry, party);
    if (party.goal != nowhere) party.emergency.exits = {party.goal};
    if (const Field* emergency = entry.find("emergency"))
      read_emergency(*emergency, party.emergency);
    place(entry, party);
    setup_->parties.push_back(std::move(party));
  }

  [[nodiscard]] std::shared_ptr<const CrowdsSetup> setup() const { return setup_; }

 private:
  void read_itinerary(const Field& entry, Party& party) {
    const Field* guide = entry.find("guide");
    if (const Field* goal = entry.find("goal"))
      party.goal = destination(areas_of(*goal), guide, *goal);
    for (const Field& item : entry.items_of("visit")) {
      item.allow({"at", "stay", "facing"});
      Stop stop{destination(areas_of(item["at"]), guide, item)};
      if (const Field* stay = item.find("stay")) stop.stay_s = between(*stay, any_wait_s);
      if (const Field* facing = item.find("facing"))
        stop.facing = facing->children.size() == 3 ? on_plan(facing->triple()) : facing->pair();
      party.stops.push_back(stop);
    }
    if (const Field* order = entry.find("order"))
      party.any_order = order->choice({"listed", "any"}) == 1;
  }

  void read_emergency(const Field& field, Preparedness& emergency) {
    field.allow({"exits", "response", "know_exits", "need_help", "give_help"});
    if (const Field* exits = field.find("exits")) {
      emergency.exits.clear();
      for (const Area& area : areas_of(*exits))
        emergency.exits.push_back(destination({area}, nullptr, *exits));
    }
    if (emergency.exits.empty()) field.fail("a crowd with no `goal` needs `exits` to flee to");
    if (const Field* response = field.find("response"))
      emergency.response_s = between(*response, any_wait_s);
    emergency.know_exits = field.number_or("know_exits", emergency.know_exits, any_share);
    emergency.need_help = field.number_or("need_help", emergency.need_help, any_share);
    emergency.give_help = field.number_or("give_help", emergency.give_help, any_share);
  }

  /// Crowds that go to the same place unguided share one field.
  DestinationId destination(std::vector<Area> areas, const Field* guide, const Field& blamed) {
    std::vector<Destination>& all = setup_->destinations;
    const auto same = std::ranges::find_if(all, [&](const Destination& known) {
      return guide == nullptr && !known.guidance &&
             std::ranges::equal(known.areas, areas, [](const Area& a, const Area& b) {
               return a.min() == b.min() && a.max() == b.max();
             });
    });
    if (same != all.end()) return static_cast<DestinationId>(same - all.begin());
    if (all.size() >= std::min(most_destinations, most_field_cells / setup_->plan.grid().size()))
      blamed.fail(
          fmt::format("a floor of this size has room for the ways to {} places", all.size()));
    const auto guidance =
        guide != nullptr ? read_guides(*guide, areas, setup_->plan.bounds(), sources_) : nullptr;
    const auto field = FieldMarch(setup_->plan, areas, guidance).advance();
    if (std::ranges::count(field->cost, 0.0f) == 0)
      blamed.fail("nobody can stand there: it is all inside walls");
    all.push_back({std::move(areas), guidance, field});
    return static_cast<DestinationId>(all.size() - 1);
  }

  /// A crowd with nowhere to go stands on the largest stretch of floor in its area, and not in the
  /// hollows of walls.
  std::shared_ptr<const NavigationField> main_floor_of(const Area& area, Random& random) const {
    std::vector<Vec2> probes(64);
    for (Vec2& probe : probes) probe = anywhere_in(area, random);
    std::shared_ptr<const NavigationField> best;
    std::size_t most = 0;
    for (int tries = 0; tries < 8 && probes.size() > most; ++tries) {
      const auto field =
          FieldMarch(setup_->plan, std::array{Area(probes.back())}, nullptr).advance();
      probes.pop_back();
      const std::size_t reached =
          std::erase_if(probes, [&](const Vec2& probe) { return field->leads_from(probe); });
      if (best && reached <= most) continue;
      best = field;
      most = reached;
    }
    return best;
  }

  void place(const Field& entry, Party& party) {
    constexpr std::size_t most = Crowd::most_members;
    const bool flows_in = party.inflow.per_s > 0;
    const std::size_t count =
        flows_in && entry.find("count") == nullptr ? 0 : entry["count"].whole(0, most);
    if (taken_.size() + count > most)
      entry["count"].fail(fmt::format("a scene's crowds may have {} members in all", most));
    Random random(seed_, party.name + "/places");
    const auto is_fit = [&](const Vec2& point) { return setup_->is_fit_for(party, point); };
    constexpr std::string_view shut_in =
        "no way 0.4 m wide leads from here to where this crowd goes";
    if (flows_in && scatter(party.inflow.at, 1, is_fit, {}, random).empty())
      entry["inflow"].fail(std::string(shut_in));

    const bool stays =
        party.goal == nowhere && party.stops.empty() && party.emergency.exits.empty();
    const auto floor = stays && count > 0 ? main_floor_of(party.area, random) : nullptr;
    const auto is_free = [&](const Vec2& point) {
      const auto is_near = [&](const Vec2& person) {
        return (person - point).norm() < least_from_outsider_m + 0.1f;
      };
      return is_fit(point) && (!floor || floor->leads_from(point)) &&
             std::ranges::none_of(people_, is_near);
    };
    party.places = scatter(party.area, count, is_free, taken_, random);
    if (party.places.empty() && count > 0)
      entry["area"].fail(stays ? "there is no open floor here" : std::string(shut_in));
    if (party.places.size() < count) {
      entry["count"].fail(fmt::format(
          "only {} fit on the open floor of this `area` that has a way out", party.places.size()));
    }
    taken_.insert(taken_.end(), party.places.begin(), party.places.end());
  }

  std::uint64_t seed_;
  Sources& sources_;
  std::shared_ptr<CrowdsSetup> setup_;
  std::vector<Vec2> people_;
  std::vector<Vec2> taken_;
};

}  // namespace

void read_crowds(const Field& root, Sources& sources, const Roster& roster, Scene& scene) {
  const std::span<const Field> entries = root.items_of("crowds", most_crowds);
  if (entries.empty()) return;
  for (const Field& entry : entries) {
    entry.allow({"name", "count", "area", "goal", "detail", "walk_speed", "walk_speed_sd", "inflow",
                 "visit", "order", "guide", "groups", "emergency"});
  }
  CrowdReader reader(root["crowds"], scene, sources);
  for (const Field& entry : entries) reader.read(entry, roster);
  scene.crowds = reader.setup();
}

void warn_of_changing_walls(const Scene& scene, Sources& sources) {
  if (!scene.crowds) return;
  for (const auto& things : {std::span(scene.things), std::span(scene.latecomers)}) {
    for (const ThingState& state : things) {
      const Thing& thing = *state.thing;
      if (thing.movable() ||
          std::ranges::count(scene.timeline, thing.id, &TimelineEntry::thing) == 0)
        continue;
      sources.warnings.insert(fmt::format(
          "crowds know the floor plan as it starts, and not how the timeline changes `{}`",
          thing.name));
    }
  }
}

}  // namespace umwelt
