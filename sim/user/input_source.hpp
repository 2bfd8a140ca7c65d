#pragma once
#include <memory>
#include <string_view>

#include "core/input.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

class StandIn;

/// Plays the user when nobody does it live: the stand-in, a motion file or a recording.
class InputSource {
 public:
  virtual ~InputSource() = default;

  /// The input for the tick that follows `world`.
  virtual Input next(const Snapshot& world) = 0;

  /// Who it is that plays, as the run folder notes it.
  [[nodiscard]] virtual std::string_view name() const = 0;
  /// How long its motion lasts, if that is known beforehand; else 0.
  [[nodiscard]] virtual Tick length() const { return 0; }
  /// The stand-in whose tasks count as the user's, if there is one.
  [[nodiscard]] virtual const StandIn* stand_in() const { return nullptr; }
};

constexpr std::string_view stand_in_source = "stand_in";

/// The user that the scene describes, with its tracking's faults. Throws InputError.
std::unique_ptr<InputSource> scripted_user(const Scene& scene, const Snapshot& world);

}  // namespace umwelt
