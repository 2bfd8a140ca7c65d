#pragma once
#include <span>
#include <vector>

#include "audio/acoustics/emission.hpp"
#include "audio/acoustics/passage.hpp"

namespace umwelt {

constexpr float usual_background_db = 30;

/// The sounds in the air and the ways that they can take: the one acoustic model, by which actors
/// and the user hear alike. Between updates, any number of threads may ask it.
class Soundscape {
 public:
  explicit Soundscape(const Snapshot& world, float background_db = usual_background_db);

  /// After each tick: takes in the world's new sounds, and where things now are.
  void update(const Snapshot& world);

  /// By rising serial. Each stays until the last of it has travelled out of earshot.
  [[nodiscard]] std::span<const Emission> emissions() const { return emissions_; }
  /// Null once it is gone.
  [[nodiscard]] const Emission* find(std::uint64_t serial) const;
  /// How what a sound gave out at some age gets to an ear. A way by which it would have less power
  /// than `faintest` is not looked for.
  [[nodiscard]] Passage passage(const Emission& emission, double age_s, const Vec3& ear,
                                float faintest) const;

  [[nodiscard]] float background_db() const { return background_db_; }
  [[nodiscard]] const Barriers& barriers() const { return barriers_; }

 private:
  void begin(const Sound& sound, const Snapshot& world);

  float background_db_;
  Barriers barriers_;
  Routes routes_{barriers_};
  std::vector<Emission> emissions_;
  std::uint64_t begun_ = 0;
};

}  // namespace umwelt
