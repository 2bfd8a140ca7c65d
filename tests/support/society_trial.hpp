#pragma once
#include <map>

#include "actors/intent.hpp"
#include "perception/memory/belief.hpp"
#include "sim/scene/scene_file.hpp"
#include "sim/simulation.hpp"
#include "sim/user/input_source.hpp"

namespace umwelt::test {

/// A long run of people who choose for themselves. It keeps counts and no events, so that any
/// growth in memory is the simulation's.
class SocietyTrial {
 public:
  explicit SocietyTrial(const std::string& scene, std::uint64_t seed = 0)
      : simulation_(load_scene(scene, {.seed = seed}), 1),
        user_(scripted_user(simulation_.scene(), simulation_.snapshot())),
        lives_(simulation_.scene().actors.size()) {}

  void run_for(double seconds) {
    for (Tick left = ticks_in(seconds); left > 0; --left) step();
  }

  /// Of events of that kind, and of that `what` if one is given.
  [[nodiscard]] int count(const std::string& kind, const std::string& what = {}) const {
    const auto found = counts_.find({kind, what});
    return found == counts_.end() ? 0 : found->second;
  }
  /// The longest that anyone has tried to walk without getting half a metre.
  [[nodiscard]] float longest_blocked_s() const { return seconds_in(longest_blocked_); }
  /// The longest that anyone has gone without getting that far, speaking or finishing something.
  [[nodiscard]] float longest_idle_s() const { return seconds_in(longest_idle_); }
  /// Of all their maps of space.
  [[nodiscard]] std::size_t map_bytes() const {
    std::size_t bytes = 0;
    for (std::size_t i = 0; i < lives_.size(); ++i) bytes += simulation_.belief(i).space().bytes();
    return bytes;
  }

 private:
  struct Life {
    Vec3 anchor = Vec3::Zero();
    Tick blocked = 0;
    Tick idle = 0;
  };

  void step() {
    simulation_.step(user_->next(simulation_.snapshot()));
    for (const Event& event : simulation_.events()) {
      ++counts_[{event.kind, event.what}];
      ++counts_[{event.kind, {}}];
    }
    for (std::size_t i = 0; i < lives_.size(); ++i) {
      Life& life = lives_[i];
      const PersonState& person = simulation_.snapshot().people[i];
      const bool is_active = std::ranges::any_of(simulation_.events(), [&](const Event& event) {
        return event.actor == person.person->name &&
               (event.kind == "said" || event.kind == "finished");
      });
      if (is_active || (person.ground.position - life.anchor).norm() > 0.5f)
        life = {person.ground.position};
      longest_idle_ = std::max(longest_idle_, ++life.idle);
      if (simulation_.intent(i).stride)
        longest_blocked_ = std::max(longest_blocked_, ++life.blocked);
    }
  }

  Simulation simulation_;
  std::unique_ptr<InputSource> user_;
  std::vector<Life> lives_;
  std::map<std::pair<std::string, std::string>, int> counts_;
  Tick longest_blocked_ = 0;
  Tick longest_idle_ = 0;
};

}  // namespace umwelt::test
