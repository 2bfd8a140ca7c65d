#include "actors/mind/tennis/court.hpp"

namespace umwelt {

Vec3 Court::home() const { return at(0, std::clamp(1.5f * half_width_m, 3.0f, 4.4f)); }

Court court_of(const Recognition& net, const Vec3& hers) {
  const Box& bounds = net.shape->bounds();
  const Vec3 size = bounds.sizes();
  const Vec3 thin = size.x() < size.z() ? Vec3::UnitX() : Vec3::UnitZ();
  Court court{net.centre(), horizontal(net.pose.rotation * thin).normalized(),
              std::max(size.x(), size.z()) / 2};
  court.net_m = court.middle.y() + size.y() / 2 - hers.y();
  court.middle.y() = hers.y();
  if (court.depth_m(hers) < 0) court.across = -court.across;
  return court;
}

}  // namespace umwelt
