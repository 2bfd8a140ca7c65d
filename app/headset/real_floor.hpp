#pragma once
#include "xr/headset.hpp"

namespace umwelt {

/// Where the real floor lies in the scene: at the scene's own place for it, moved by teleports and
/// turns, and lifted for someone who sits. Change it only between frames.
class RealFloor {
 public:
  /// `origin` is where the headset has the middle of the floor now. It must outlive this.
  RealFloor(Headset& headset, const Vec3& origin) : headset_(headset), origin_(origin) {}

  /// Undoes all moves and the lift. A realigned room stays so.
  void start_at(const Vec3& origin);
  void come_back() { start_at(Vec3(origin_)); }
  void move(const Transform& by);
  void lift_to(float lift_m);

  [[nodiscard]] float floor_y() const { return origin_.y(); }
  [[nodiscard]] float lift_m() const { return moved_.position.y(); }
  [[nodiscard]] float height_above_m(const Vec3& point) const {
    return point.y() - floor_y() - lift_m();
  }

 private:
  Headset& headset_;
  Vec3 origin_;
  Transform moved_;
};

}  // namespace umwelt
