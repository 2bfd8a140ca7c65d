#pragma once
#include "actors/mind/behaviours/walk.hpp"
#include "actors/mind/seats/seat_search.hpp"

namespace umwelt {

/// Walk to a chosen seat, turn her back to it, sit for so long and get up. It is a setback if
/// the seat turns out to be taken or gone, or she cannot get there.
class TakeSeat {
 public:
  TakeSeat(ChosenSeat chosen, float seconds) : chosen_(std::move(chosen)), seconds_(seconds) {}

  Decision operator()(const Me& me);

  [[nodiscard]] const ChosenSeat& chosen() const { return chosen_; }
  /// After a setback: whether it was the way there that failed.
  [[nodiscard]] bool was_out_of_reach() const { return out_of_reach_; }

 private:
  enum class Stage : std::uint8_t { walking, backing, lowering, seated, rising };

  void begin(Stage stage);
  [[nodiscard]] std::optional<std::string> what_has_changed(const Me& me) const;
  Decision walk_up(const Me& me);
  Decision back_up(const Me& me);
  Decision lower(const Me& me);
  Decision stay(const Me& me);
  Decision rise(const Me& me);
  Decision get_up(const Me& me, Decision ending);
  Decision give_up(std::string_view reason);

  ChosenSeat chosen_;
  float seconds_;
  Stage stage_ = Stage::walking;
  Stopwatch in_stage_;
  Stopwatch still_;
  Walk walk_;
  Decision ending_;
  bool out_of_reach_ = false;
};

/// Has her do on a seat what she would do standing: the hands go down and back with her chest.
void do_seated(const Me& me, const Seat& seat, Intent& intent);

}  // namespace umwelt
