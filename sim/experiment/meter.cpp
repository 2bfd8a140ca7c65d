#include "sim/experiment/meter.hpp"

#include <map>
#include <ranges>
#include <utility>

#include "assets/rooms/outline.hpp"
#include "perception/memory/belief.hpp"
#include "sim/experiment/footprint.hpp"
#include "sim/experiment/measures.hpp"
#include "sim/simulation.hpp"

namespace umwelt {
namespace {

/// Places are taken ten times a second, so that a tracker's tremor adds little to a path.
constexpr Tick stride = ticks_per_second / 10;
/// Over less than this, a path's efficiency is noise.
constexpr float shortest_path_m = 0.5f;
/// A plan leaves out a move that is smaller.
constexpr float plan_step_m = 0.05f;

/// The one who is measured, at one tick.
struct Sample {
  Vec2 place;
  std::optional<float> belief_error_m;
};

/// The part of a run that is measured.
struct Period {
  Tick from = 0;
  Tick to = 0;
  std::optional<bool> success;  ///< Nothing if there are no tasks.
  std::string outcome;
  Tick done_at = 0;
  bool began = true;
  std::vector<Tick> task_ends;

  [[nodiscard]] bool holds(const Event& event) const {
    return event.tick >= from && event.tick <= to;
  }
};

Period period_of(const Focus& focus, const Summary& summary) {
  std::vector<TaskOutcome> tasks;
  std::ranges::copy_if(summary.tasks, std::back_inserter(tasks),
                       [&](const TaskOutcome& task) { return task.actor == focus.who; });
  Period period{.to = summary.reached.tick};
  if (tasks.empty()) return period;

  std::span<const TaskOutcome> measured = tasks;
  const auto backwards = std::views::reverse(measured);
  if (const auto named = std::ranges::find(backwards, focus.task, &TaskOutcome::task);
      named != backwards.end()) {
    if (const auto before = std::next(named); before != backwards.end()) {
      period.from = before->ended;
      period.began = before->state != TaskState::unfinished;
    }
    if (named->state != TaskState::unfinished) period.to = named->ended;
    measured = {&*named, 1};
  }
  period.success = std::ranges::all_of(
      measured, [](const TaskOutcome& task) { return task.state == TaskState::done; });
  const bool failed = std::ranges::count(measured, TaskState::failed, &TaskOutcome::state) > 0;
  const char* otherwise = failed ? "failed" : "timeout";
  period.outcome = period.success == true ? "done" : otherwise;
  period.done_at = measured.back().ended;
  for (const TaskOutcome& task : measured) period.task_ends.push_back(task.ended);
  return period;
}

std::optional<Vec3> place_of(std::string_view name, const Snapshot& world) {
  if (const PersonState* person = world.person(name)) return person->ground.position;
  if (const ThingState* thing = world.thing(name)) return thing->centre();
  return std::nullopt;
}

/// Of the target, or with none, the mean of all people and movable things that she has in mind.
std::optional<float> belief_error_m(const Belief& belief, std::string_view target,
                                    const Snapshot& world) {
  float sum_m = 0;
  float count = 0;
  for (const auto& [id, track] : belief.tracks()) {
    if (target.empty() ? track.kind == Kind::fixture : track.name != target) continue;
    if (const std::optional<Vec3> truth = place_of(track.name, world)) {
      sum_m += (*truth - track.position).norm();
      ++count;
    }
  }
  return count > 0 ? std::optional(sum_m / count) : std::nullopt;
}

/// The other party to a phase of a handover, or nothing.
std::string_view partner_in(const Event& event) {
  for (const auto& [key, detail] : event.details) {
    const auto* name = std::get_if<std::string>(&detail);
    if (name != nullptr && (key == "to" || key == "from")) return *name;
  }
  return {};
}

void add_first_handover(std::span<const Event> events, const Period& period, Row& row) {
  const auto release = std::ranges::find_if(events, [&](const Event& event) {
    return event.kind == "released" && !partner_in(event).empty() && period.holds(event);
  });
  if (release == events.end()) return;
  std::map<std::string_view, Tick> last{{"released", release->tick}};
  for (const Event& event : std::span(events.begin(), release)) {
    if (event.what != release->what) continue;
    if (event.kind == "offered") last = {{"released", release->tick}};
    if (event.kind != "released") last[event.kind] = event.tick;
  }
  const auto add = [&](std::string_view column, std::string_view from, std::string_view to) {
    if (last.contains(from) && last.contains(to))
      row.set_number(column, seconds_at(last[to] - last[from]));
  };
  add("handover_s", "offered", "released");
  add("offer_to_reach_s", "offered", "reach");
  add("reach_to_contact_s", "reach", "contact");
  add("contact_to_release_s", "contact", "released");
}

}  // namespace

struct Meter::State {
  void observe(const Simulation& simulation);
  [[nodiscard]] bool matters(const Event& event) const;
  [[nodiscard]] std::vector<Vec2> way(Tick from, Tick to) const;
  void add_path(const Period& period, Row& row) const;
  void add_sighting(const Period& period, Row& row) const;
  void add_belief_error(const Period& period, Row& row) const;
  void add_hits(const Period& period, Row& row) const;

  Focus focus;
  Footprint footprint;
  std::optional<std::size_t> actor;
  std::vector<Sample> samples;  ///< By tick.
  std::vector<Event> events;
  std::vector<GroundPlan::Path> paths;
};

void Meter::State::observe(const Simulation& simulation) {
  const Snapshot& world = simulation.snapshot();
  if (const PersonState* person = world.person(focus.who)) {
    Sample sample{on_plan(person->ground.position), std::nullopt};
    if (actor)
      sample.belief_error_m = belief_error_m(simulation.belief(*actor), focus.target, world);
    samples.resize(static_cast<std::size_t>(world.tick) + 1, sample);
  }
  std::ranges::copy_if(simulation.events(), std::back_inserter(events),
                       [&](const Event& event) { return matters(event); });
  if (world.tick % stride != 0) return;
  for (GroundPlan::Path& path : paths) {
    const std::optional<Vec3> place = place_of(path.name, world);
    if (!place) continue;
    if (path.points.empty() || (on_plan(*place) - path.points.back()).norm() > plan_step_m)
      path.points.push_back(on_plan(*place));
  }
}

bool Meter::State::matters(const Event& event) const {
  const std::string& kind = event.kind;
  const bool is_theirs = event.actor == focus.who;
  if (kind == "saw" || kind == "lost") return is_theirs && event.what == focus.target;
  if (kind == "hit") return is_theirs || event.what == focus.who;
  if (kind == "grasped") return is_theirs;
  return (kind == "offered" || kind == "reach" || kind == "contact" || kind == "released") &&
         (is_theirs || partner_in(event) == focus.who);
}

std::vector<Vec2> Meter::State::way(Tick from, Tick to) const {
  std::vector<Vec2> points;
  for (Tick tick = from; tick < to; tick += stride) points.push_back(samples.at(tick).place);
  points.push_back(samples.at(to).place);
  return points;
}

void Meter::State::add_path(const Period& period, Row& row) const {
  std::vector<Tick> stops = period.task_ends;
  for (const Event& event : events) {
    if (event.kind == "grasped") stops.push_back(event.tick);
  }
  std::erase_if(stops, [&](Tick tick) { return tick <= period.from || tick >= period.to; });
  std::ranges::sort(stops);
  stops.push_back(period.to);

  const bool failed = period.success == false;
  float walked_m = 0;
  float shortest_m = 0;
  Tick from = period.from;
  for (const Tick stop : stops) {
    const std::vector<Vec2> leg = way(std::exchange(from, stop), stop);
    const float leg_m = length_m(leg);
    walked_m += leg_m;
    shortest_m += failed || leg_m < plan_step_m ? leg_m : footprint.shortest_m(leg);
  }
  row.set_number("path_m", walked_m);
  if (!failed && walked_m >= shortest_path_m)
    row.set_number("path_efficiency", shortest_m / walked_m);
}

void Meter::State::add_sighting(const Period& period, Row& row) const {
  std::optional<Tick> seen_at;
  for (const Event& event : events) {
    if (event.kind == "lost" && event.tick <= period.from) seen_at.reset();
    if (event.kind == "saw" && !seen_at && event.tick <= period.to) seen_at = event.tick;
  }
  if (seen_at)
    row.set_number("first_sighting_s", seconds_at(std::max<Tick>(*seen_at - period.from, 0)));
}

void Meter::State::add_belief_error(const Period& period, Row& row) const {
  double sum_m = 0;
  int count = 0;
  for (Tick tick = period.from; tick <= period.to; ++tick) {
    const std::optional<float>& error_m = samples.at(tick).belief_error_m;
    sum_m += error_m.value_or(0);
    count += error_m ? 1 : 0;
  }
  if (count > 0) row.set_number("belief_error_m", sum_m / count);
  row.set_number("start_belief_error_m", samples.at(period.from).belief_error_m);
}

void Meter::State::add_hits(const Period& period, Row& row) const {
  const auto count = [&](std::string Event::* party) {
    return std::to_string(std::ranges::count_if(events, [&](const Event& event) {
      return event.kind == "hit" && event.*party == focus.who && period.holds(event);
    }));
  };
  row.set("hits_given", count(&Event::actor));
  row.set("hits_taken", count(&Event::what));
}

Meter::Meter(const Focus& focus, const Simulation& simulation) {
  using Of = GroundPlan::Path::Of;
  const Scene& scene = simulation.scene();
  const Snapshot& world = simulation.snapshot();
  const Focus found = focus_in(scene, focus);
  const float floor_y = place_of(found.who, world).value_or(Vec3::Zero()).y();
  state_ = std::make_unique<State>(State{found, Footprint(world.things, floor_y)});

  const auto actor = std::ranges::find(scene.actors, found.who, &ActorSetup::name);
  if (actor != scene.actors.end()) state_->actor = actor - scene.actors.begin();
  for (const PersonState& state : world.people) {
    const std::string& name = state.person->name;
    if (name != found.target)
      state_->paths.push_back({name, name == found.who ? Of::subject : Of::person, {}});
  }
  if (!found.target.empty()) state_->paths.push_back({found.target, Of::target, {}});
  state_->observe(simulation);
}

Meter::Meter(Meter&&) noexcept = default;
Meter& Meter::operator=(Meter&&) noexcept = default;
Meter::~Meter() = default;

void Meter::observe(const Simulation& simulation) { state_->observe(simulation); }

void Meter::fill(Row& row, const Summary& summary) const {
  Period period = period_of(state_->focus, summary);
  row.set("omniscient", summary.omniscient.empty() ? "0" : "1");
  row.set("focus_who", state_->focus.who);
  row.set("focus_task", state_->focus.task);
  row.set("focus_target", state_->focus.target);
  row.set("outcome", period.outcome);
  for (const Measure& measure : measures) row.set(measure.column, "");
  row.set_number("simulated_s", seconds_at(summary.reached.tick));
  row.set("hash", hash_text(summary.reached.hash));

  if (period.success) row.set("success", *period.success ? "1" : "0");
  if (period.success == true) row.set_number("time_s", seconds_at(period.done_at - period.from));
  period.to = std::min<Tick>(period.to, std::ssize(state_->samples) - 1);
  if (!period.began || period.to < period.from) return;
  state_->add_path(period, row);
  state_->add_sighting(period, row);
  state_->add_belief_error(period, row);
  add_first_handover(state_->events, period, row);
  state_->add_hits(period, row);
}

GroundPlan Meter::plan() const { return {state_->footprint.blocks(), state_->paths}; }

}  // namespace umwelt
