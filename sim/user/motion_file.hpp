#pragma once
#include <vector>

#include "sim/records/user_csv.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

/// A user's recorded motion, at any rate, to be played anywhere.
class RecordedMotion {
 public:
  /// By rising time, and with the head tracked in at least one.
  explicit RecordedMotion(std::vector<TrackingSample> samples);

  /// Turns and shifts all of it, so that its floor is `ground`'s, and its head begins above or
  /// below `eyes`, facing as `ground` does.
  void place(const Transform& ground, const Vec3& eyes);

  /// Counted from its first sample. After its last it keeps still.
  [[nodiscard]] Tracking at(double time_s) const;
  [[nodiscard]] double duration_s() const;

 private:
  std::vector<TrackingSample> samples_;
};

/// Of a user who has a `motion`. Throws InputError.
RecordedMotion read_motion(const UserSetup& user);

}  // namespace umwelt
