#pragma once
#include "core/pooled.hpp"
#include "core/surfaces.hpp"
#include "perception/memory/course.hpp"

namespace umwelt {

/// The path of a ball through the air, as told from successive sightings of it: a Kalman filter
/// that knows of gravity, and of bounces off the surfaces that are believed to be there.
/// A sighting far off the path means that it was struck or caught, and starts another.
class Flight {
 public:
  struct Moment {
    Vec3 position;
    Vec3 velocity_mps;
    int bounces = 0;  ///< Since the path began.
    bool rolling = false;
  };

  /// Whether `see` would make anything of this fix. If not, it needs no surfaces.
  [[nodiscard]] bool shows_motion(const Fix& fix) const;
  void see(const Fix& fix, float radius_m, Surfaces surfaces);
  /// Starts a path from a velocity that was felt.
  void let_go(const Fix& fix, const Vec3& velocity_mps, float radius_m, Surfaces surfaces);
  /// Gives up the path, but not what has been learnt of how this ball bounces.
  void give_up();

  /// Whether there is a path that reaches this tick. Two fixes make one, and may be of anything.
  [[nodiscard]] bool covers(Tick tick) const { return !path_.empty() && tick <= ends(); }
  /// Whether it has been seen to curve as only a falling thing does.
  [[nodiscard]] bool is_evident() const;

  // Each of these needs a path.
  [[nodiscard]] Tick began() const { return began_; }
  [[nodiscard]] Tick seen_at() const { return last_->tick; }
  [[nodiscard]] Tick ends() const { return seen_at() + std::ssize(path_) - 1; }
  /// Outside the path, its nearer end.
  [[nodiscard]] const Moment& at(Tick tick) const;
  /// The error of that position along any one axis.
  [[nodiscard]] float sigma_at(Tick tick) const;

 private:
  /// The covariance of position and velocity, which is the same along each axis.
  struct Doubt {
    float position = 0;
    float shared = 0;
    float velocity = 0;
  };
  /// A bounce that has been foreseen, and is yet to be learnt from.
  struct Landing {
    Tick tick;
    Vec3 arriving_mps;
    int fixes_since = 0;
  };

  [[nodiscard]] Doubt doubt_at(Tick tick) const;
  /// Nothing if the fix is too far off the path.
  std::optional<Moment> correct(const Fix& fix);
  void learn(const Moment& now, const Fix& fix);
  void foresee(Moment from, float radius_m, Surfaces surfaces);

  std::optional<Fix> last_;
  pooled::Vector<Moment> path_;  ///< A moment for each tick from the last fix on.
  Doubt doubt_;                  ///< At the last fix.
  Tick began_ = 0;
  int fixes_ = 0;
  std::optional<Landing> landing_;
  // The shares of its speed that it keeps in a bounce. She starts from those of a tennis ball.
  float kept_outward_ = 0.73f;
  float kept_along_ = 0.7f;
};

/// The pull of gravity, as anyone has learnt it.
inline Vec3 falling_mps2() { return {0, -9.81f, 0}; }

}  // namespace umwelt
