#pragma once
#include "body/clip/contacts.hpp"
#include "body/skeleton.hpp"
#include "core/spring.hpp"

namespace umwelt {

/// Keeps a clip's planted feet still and on the floor, on a body of other proportions.
///
/// Near straight, a knee turns by degrees for each millimetre of leg. So it is the pelvis that
/// moves to suit the feet, and a knee takes only the remainder, up to a limit. Past that, and past
/// a hand's breadth from where the clip has it, a foot slides.
class FootPins {
 public:
  /// One tick. Changes the hips and legs of a clip's `pose`, and nothing above them.
  void step(const Skeleton& skeleton, const std::array<FootContact, 2>& contacts, float floor_m,
            Pose& pose);

  [[nodiscard]] bool lands(Side side) const { return feet_[side].lands; }

 private:
  struct Foot {
    Transform ankle;
    float sole_m = 0;  ///< Above the floor.
    bool planted = false;
    bool lands = false;
    // From where the clip has it.
    Spring<Vec3> aside_m{Vec3::Zero()};
    Spring<float> turn_rad{0};
  };

  void place_foot(const Skeleton& skeleton, Side side, const FootContact& contact, float floor_m,
                  const Transform& in_clip);
  void shift_pelvis(const Skeleton& skeleton, const std::array<FootContact, 2>& contacts,
                    Pose& pose);

  /// Where the leg gets its ankle to, with its knee within the limit of `knee_rad`.
  [[nodiscard]] Vec3 ankle_reached(const Skeleton& skeleton, const Transform& hips, Side side,
                                   float knee_rad) const;

  std::array<Foot, 2> feet_;
  Vec3 shift_m_ = Vec3::Zero();
  float roll_rad_ = 0;
  bool started_ = false;
};

}  // namespace umwelt
