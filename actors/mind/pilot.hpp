#pragma once
#include "actors/mind/behaviour.hpp"
#include "core/task_order.hpp"

namespace umwelt {

/// What a mind outside the program asks of a body, in the world's frame. It stands until the next.
struct Directive {
  struct Hand {
    Vec3 at = Vec3::Zero();  ///< For the hollow that thumb and fingers close round.
    /// The wrist's. With none, the hand is held as for shaking.
    std::optional<Quat> rotation;
    float curl = 0;
  };
  struct Blow {
    Strike strike = Strike::straight;
    Side side = left;
    Vec3 target = Vec3::Zero();
  };
  struct Boxing {
    Vec3 opponent = Vec3::Zero();
    float guard = 1;
    Vec3 head_shift_m = Vec3::Zero();
    std::optional<Blow> blow;  ///< Thrown again and again, as fast as a boxer could.
  };

  std::optional<Vec3> velocity_mps;
  std::optional<Vec3> face;
  std::optional<Vec3> gaze;
  std::array<std::optional<Hand>, 2> hands;
  std::optional<Boxing> boxing;
  /// Takes the place of all the above. If it is the task that she already has, she carries on.
  std::optional<TaskOrder> task;
  std::string reason;
};

/// Turns the directives of an outside mind into intents, with no more to go on than any behaviour.
class Pilot {
 public:
  /// With none, she is her own mind's again.
  void direct(std::optional<Directive> directive);
  [[nodiscard]] bool is_directed() const { return directive_.has_value(); }

  /// Only while she is directed. It is always running.
  Decision decide(const Me& me);

  struct Ending {
    std::string task;
    bool done;
    std::string reason;
    Tick at;
  };
  /// Of the directive's task, once it has ended.
  [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }

 private:
  Decision do_task(const Me& me);
  Fighting box(const Me& me, const Directive::Boxing& boxing);

  std::optional<Directive> directive_;
  Behaviour task_;
  std::optional<Ending> ending_;
  std::optional<Attack> attack_;
  Tick may_strike_at_ = 0;
};

}  // namespace umwelt
