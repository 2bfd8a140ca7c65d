#pragma once
#include <memory>

#include "app/options.hpp"
#include "render/diagram/diagram.hpp"

namespace umwelt {

class Simulation;
struct Snapshot;

enum class MindCommand : std::uint8_t { toggle, next_actor, step_inside };

/// Shows what one actor senses and believes. It only reads the simulation.
class MindsEye {
 public:
  /// Starts as --mind and --inside say.
  /// One that is filmed waits for its other thread. A live one never does.
  explicit MindsEye(const Options& options, bool is_filmed = false);
  MindsEye(const MindsEye&) = delete;
  MindsEye& operator=(const MindsEye&) = delete;
  ~MindsEye();

  void obey(MindCommand command);
  /// Drops what it has kept of the simulation, before it is shown another or an earlier one.
  void start_afresh();
  [[nodiscard]] bool is_on() const { return on_; }
  [[nodiscard]] bool is_inside() const { return inside_; }
  /// The chosen one's place in the scene's list, which must not be empty.
  [[nodiscard]] std::size_t actor(const Scene& scene) const;

  /// Empty while it is off, or if no actor is being simulated. Its one panel is in the top right
  /// corner of a screen; a headset has to place it. `world` may lie between the last two ticks.
  Diagram draw(const Simulation* simulation, const Snapshot& world, const Reader& reader);

 private:
  /// What takes too long to make in every frame.
  struct Kept;

  std::string first_actor_;
  bool is_filmed_;
  std::size_t actors_passed_ = 0;
  bool on_;
  bool inside_;
  std::unique_ptr<Kept> kept_;
};

}  // namespace umwelt
