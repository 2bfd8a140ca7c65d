#pragma once
#include <array>
#include <memory>
#include <vector>

#include "world/soft/dents.hpp"

namespace umwelt {

/// Every dent that one round or flat thing can make in a ball of radius 1 and Young's modulus 1.
/// By symmetry it serves every place on every ball of one Poisson's ratio.
class DentTable {
 public:
  /// How far the surface sinks, from the middle of a dent round to the far side.
  static constexpr int samples = 128;
  using Profile = std::array<float, samples>;

  /// One dent, between two of the table's. It refers to the table.
  struct Entry {
    float force = 0;
    float stiffness = 0;  ///< The force's slope against the depth.
    std::array<const Profile*, 2> profiles{};
    std::array<float, 2> weights{};

    /// Swelling levels off, or wide dents could drive each other deeper without end.
    [[nodiscard]] float sinking_at(int sample) const {
      constexpr float most_rise = 0.15f;
      const float linear =
          weights[0] * (*profiles[0])[sample] + weights[1] * (*profiles[1])[sample];
      return linear / (1 - std::min(linear, 0.0f) / most_rise);
    }
  };

  /// Solves the finite elements, which takes some hundredths of a second.
  explicit DentTable(float poisson);

  [[nodiscard]] Entry find(const Dent& dent) const;

 private:
  // For a flat, as each further ring of nodes comes into contact.
  std::vector<float> depths_;
  std::vector<float> forces_;
  std::vector<Profile> profiles_;
};

/// Where in a profile one point of the unit sphere lies, for a dent at another.
struct ProfilePlace {
  int sample = 0;
  float beyond = 0;  ///< The share of the way to the next sample.

  explicit ProfilePlace(float chord) {
    const float place = std::sqrt(chord / 2) * (DentTable::samples - 1);
    sample = std::min(static_cast<int>(place), DentTable::samples - 2);
    beyond = place - static_cast<float>(sample);
  }

  static constexpr float chord_at(int sample) {
    const float root = static_cast<float>(sample) / (DentTable::samples - 1);
    return 2 * root * root;
  }
};

/// What a soft ball is made of.
struct Elastic {
  float modulus_pa = 0;  ///< Young's.
  std::shared_ptr<const DentTable> table;
};

}  // namespace umwelt
