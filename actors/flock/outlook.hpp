#pragma once
#include <optional>
#include <span>

#include "core/shape.hpp"

namespace umwelt::flock {

/// A person, as a bird could see them.
struct Walker {
  Vec3 position;  ///< The point under them.
  Vec3 velocity_mps;
};

/// What there is for birds to perceive, beside each other.
class Outlook {
 public:
  virtual ~Outlook() = default;

  /// Hidden ones too.
  [[nodiscard]] virtual std::span<const Walker> walkers() const = 0;
  /// The first surface on a line.
  [[nodiscard]] virtual std::optional<SurfacePoint> cast(const Vec3& from, const Vec3& unit_way,
                                                         float within_m) const = 0;
  /// Whence a sudden loud noise seems to come, if one has just reached that place.
  [[nodiscard]] virtual std::optional<Vec3> bang_at(const Vec3& place) const = 0;

  [[nodiscard]] bool is_clear(const Vec3& from, const Vec3& to) const {
    return !cast(from, (to - from).normalized(), (to - from).norm());
  }
};

}  // namespace umwelt::flock
