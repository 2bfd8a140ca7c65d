#pragma once
#include "actors/mind/tennis/interception.hpp"
#include "core/random.hpp"

namespace umwelt {

/// What she has in mind of a game, in one tick.
struct Game {
  RacketHand hand;
  Court court;
  const Track* partner = nullptr;  ///< Null if she has no idea where.
  const Track* ball = nullptr;     ///< Likewise.

  /// Where her partner stands, or else should.
  [[nodiscard]] Vec3 far_end() const;
};

/// Where she sends the ball, about her partner.
struct ShotChoice {
  Side forehand = right;   ///< Her partner's.
  float backhands = 0.4f;  ///< The share of her shots that go to the other side.
  float wide_m = 0;        ///< Beyond where a ball is best met.
};

/// Plays each ball that she believes to be coming, and learns from where her shots go.
class Player {
 public:
  explicit Player(const ShotChoice& choice = {})
      : choice_(choice), aim_aside_m_(sign(choice.forehand) * 0.7f) {}

  /// Nothing while there is no ball to play and no stroke to finish.
  std::optional<Decision> play_ball(const Me& me, const Game& game);
  /// Says that she is letting a ball drop in order to hit it.
  void feed(Tick now) { fed_at_ = now; }
  /// Where to look, to have the ball in her fovea next.
  [[nodiscard]] std::optional<Vec3> eye_on_ball(const Me& me, const Game& game) const;
  /// How long it is since her racket last went for a ball.
  [[nodiscard]] Tick since_stroke(Tick now) const { return last_ ? now - last_->tick : now; }

 private:
  [[nodiscard]] bool is_coming(const Me& me, const Game& game) const;
  void plan(const Me& me, const Game& game);
  int earlier_bounces(const Game& game);
  void learn(const Me& me, const Game& game);

  ShotChoice choice_;
  std::optional<Stroke> next_;
  std::optional<Stroke> last_;
  bool has_learnt_ = true;  ///< From the last.
  std::optional<Tick> fed_at_;
  std::optional<Tick> lands_at_;  ///< When the coming ball is expected to bounce on her side.
  float aim_aside_m_;             ///< Of her partner, to their right.
  /// By wing, how her shots have been going wrong: to the right, upward and backward.
  std::array<Vec3, 2> fault_mps_{Vec3::Zero(), Vec3::Zero()};
};

}  // namespace umwelt
