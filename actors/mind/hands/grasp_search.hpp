#pragma once
#include "actors/mind/behaviour.hpp"
#include "body/hand/trial_grasp.hpp"
#include "core/random.hpp"

namespace umwelt {

/// How a tool is held for use, in its own frame.
struct Handle {
  Vec3 point;
  Quat hand;  ///< About how the wrist is turned.
};

/// Finds a way to take hold of a recognised thing by trying grasps on its believed shape, a few
/// each tick: first all round, then near the best so far. No grip is authored for any thing.
class GraspSearch {
 public:
  /// `ground` is where she will be standing. Given a handle, she tries only grasps of that.
  GraspSearch(const Me& me, Side side, const Track& thing, Transform ground,
              std::optional<Handle> handle = std::nullopt);

  void advance(const Me& me);
  [[nodiscard]] bool finished() const;
  /// The wrist, in the thing's frame, of the best grasp that holds.
  [[nodiscard]] std::optional<Transform> best() const;
  /// Whether any grasp at all was within her reach.
  [[nodiscard]] bool could_reach() const { return could_reach_; }

 private:
  struct Candidate {
    Quat rotation;
    Vec3 aim;
  };
  struct Found {
    Candidate candidate;
    Transform wrist;
    float cost;
  };

  Candidate propose();
  /// False if it was dismissed without the work of a trial.
  bool consider(const Me& me, const Candidate& candidate);
  [[nodiscard]] float crowding(const HandSensors& sensors) const;

  Side side_;
  Transform ground_;
  std::optional<Handle> handle_;
  std::vector<Surface> surfaces_;    ///< The thing, then what stands near it.
  std::vector<Sphere> other_hands_;  ///< Of whoever is holding it.
  Random random_;

  int ticks_ = 0;
  bool could_reach_ = false;
  std::optional<Found> best_;
};

}  // namespace umwelt
