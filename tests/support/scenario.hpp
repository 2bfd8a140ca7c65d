#pragma once
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "sim/scene/scene_file.hpp"
#include "sim/simulation.hpp"
#include "sim/user/input_source.hpp"
#include "sim/user/stand_in.hpp"

namespace umwelt::test {

/// A headless run with its stand-in, that keeps its events.
class Scenario {
 public:
  explicit Scenario(Scene scene, int threads = 1)
      : simulation_(std::move(scene), threads),
        user_(scripted_user(simulation_.scene(), world())) {}
  explicit Scenario(const std::string& text) : Scenario(parse_scene(text)) {}

  void step() { step(user_->next(world())); }
  void step(const Input& input) {
    simulation_.step(input);
    if (const StandIn* stand_in = user_->stand_in()) {
      events_.insert(events_.end(), stand_in->events().begin(), stand_in->events().end());
    }
    events_.insert(events_.end(), simulation_.events().begin(), simulation_.events().end());
  }
  void run_for(double seconds) {
    for (Tick left = ticks_in(seconds); left > 0; --left) step();
  }
  /// Until every actor's tasks have ended, or two minutes. Calls `each_tick` after each tick.
  template <class Watcher>
  void run(Watcher each_tick) {
    while (!ended() && world().tick < ticks_in(120)) {
      step();
      each_tick();
    }
  }
  void run() {
    run([] {});
  }

  [[nodiscard]] bool ended() const {
    return std::ranges::count(simulation_.outcomes(), TaskState::unfinished, &TaskOutcome::state) ==
           0;
  }
  [[nodiscard]] const Simulation& simulation() const { return simulation_; }
  [[nodiscard]] Simulation& simulation() { return simulation_; }
  [[nodiscard]] const Snapshot& world() const { return simulation_.snapshot(); }
  [[nodiscard]] const TaskOutcome& outcome(std::size_t task = 0) const {
    return simulation_.outcomes()[task];
  }
  [[nodiscard]] const std::vector<Event>& events() const { return events_; }
  /// The first such event, or null.
  [[nodiscard]] const Event* event(std::string_view actor, std::string_view kind,
                                   std::string_view what) const {
    const auto found = std::ranges::find_if(events_, [&](const Event& event) {
      return event.actor == actor && event.kind == kind && event.what == what;
    });
    return found == events_.end() ? nullptr : &*found;
  }

 private:
  Simulation simulation_;
  std::unique_ptr<InputSource> user_;
  std::vector<Event> events_;
};

}  // namespace umwelt::test
