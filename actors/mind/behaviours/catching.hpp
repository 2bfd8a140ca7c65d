#pragma once
#include "actors/mind/ball/cradle.hpp"
#include "actors/mind/ball/meeting.hpp"

namespace umwelt {

/// Catches whatever she sees flying at her, with the hands that are free. She follows it with her
/// eyes, steps if need be, meets it with hands that are already giving way, and closes them.
class Catching {
 public:
  /// Each tick. Nothing while there is nothing to catch. A miss is a setback.
  std::optional<Decision> operator()(const Me& me);

  [[nodiscard]] bool is_under_way() const { return attempt_.has_value(); }
  /// What she last went for.
  [[nodiscard]] const std::string& thing() const { return name_; }

 private:
  struct Attempt {
    EntityId thing;
    EntityId seems;
    float radius_m;
    std::array<bool, 2> with;  ///< By side.
    Meeting meeting;
    bool was_flying = false;  ///< It may be no more than a swing of someone's arm.
    std::optional<Tick> held_at;
    std::optional<HeldTogether> held;
    std::optional<Side> leaving;  ///< The hand that is no longer needed.
  };

  void look_out(const Me& me);
  /// False if it is not coming after all.
  bool keep_up(const Me& me);
  void feel_for_it(const Me& me);
  /// How far the hands have given way by then.
  [[nodiscard]] Vec3 given_m(Tick tick) const;
  [[nodiscard]] Cradle cradle(const Vec3& centre, float closed) const;
  [[nodiscard]] Intent go_for_it(const Me& me) const;
  [[nodiscard]] Reach hand_for_it(const Me& me, Side side) const;
  Decision gather_in(const Me& me);

  Flights flights_;
  std::optional<Attempt> attempt_;
  std::string name_;
};

}  // namespace umwelt
