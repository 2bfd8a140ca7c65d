#pragma once
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/input.hpp"
#include "perception/view.hpp"
#include "sim/event.hpp"
#include "sim/scene/scene.hpp"
#include "sim/stages.hpp"

namespace umwelt {

class Actor;
class Belief;
class Soundscape;
struct Feeling;
struct Glance;
struct Intent;
struct Percepts;

/// Where an actor believes a person's ground point or a movable thing's centre is.
struct BelievedPlace {
  std::string name;
  Vec3 position;
  float sigma_m;
  Tick sensed_at;
  std::string sense;  ///< "vision", "touch", "hearsay" or "prior".
};

/// Is shown all that an actor senses in a tick. It is called for several actors at once.
using PerceptObserver = std::function<void(std::size_t actor, const Percepts&, const Feeling&)>;

/// A world and the actors in it. Scene, seed and inputs decide all that happens.
class Simulation {
 public:
  /// Actors run on up to `threads` threads; 0 means one for each core.
  explicit Simulation(Scene scene, int threads = 0);
  Simulation(Simulation&&) noexcept;
  Simulation& operator=(Simulation&&) noexcept;
  ~Simulation();

  /// For a run in real time: does at once what would hold up a later tick. It changes no result.
  void warm_up();
  /// One tick.
  void step(const Input& input);
  void observe_percepts(PerceptObserver observer);
  void observe_stages(StageObserver observer);

  [[nodiscard]] const Scene& scene() const;
  [[nodiscard]] const Snapshot& snapshot() const;
  [[nodiscard]] const Soundscape& soundscape() const;
  /// What happened in the last tick.
  [[nodiscard]] std::span<const Event> events() const;
  /// Each listed task of each actor. Of a repeating list, the first time through.
  [[nodiscard]] std::span<const TaskOutcome> outcomes() const;
  /// Of every pose in the world.
  [[nodiscard]] std::uint64_t hash() const;

  // `actor` counts along the scene's list.
  [[nodiscard]] const Actor& actor(std::size_t actor) const;
  [[nodiscard]] std::vector<BelievedPlace> beliefs(std::size_t actor) const;
  [[nodiscard]] const Belief& belief(std::size_t actor) const;
  /// Her latest look. Its views are empty before the first, or if she is blind.
  [[nodiscard]] const Glance& glance(std::size_t actor) const;
  [[nodiscard]] const Intent& intent(std::size_t actor) const;
  /// What she is doing and why, in a few words.
  [[nodiscard]] std::string_view reason(std::size_t actor) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace umwelt
