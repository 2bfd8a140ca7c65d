#pragma once
#include <span>

#include "world/soft/elastic.hpp"

namespace umwelt {

/// The shape of a dented ball of radius 1, about its middle.
class DentedSurface {
 public:
  struct Point {
    float radius;
    Vec3 normal;
  };

  DentedSurface(const DentTable& table, std::span<const Dent> dents);

  [[nodiscard]] Point toward(const Vec3& unit_direction) const;

 private:
  struct Hollow {
    Vec3 direction;
    DentTable::Profile sinking;
    DentTable::Profile slope_over_chord;
  };
  std::vector<Hollow> hollows_;
};

}  // namespace umwelt
