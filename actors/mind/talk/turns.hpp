#pragma once
#include "actors/mind/psyche.hpp"

namespace umwelt {

/// Her part in a conversation. Whoever the last speaker looked at as they ended has the next turn;
/// after a longer silence anyone may take it. She carries a topic on if she knows how it goes.
class Turns {
 public:
  /// Each tick. It sets her words, her gaze and her nods.
  void step(const Me& me, const std::vector<std::string>& members, Intent& intent);

  /// How long it is since anyone else said anything.
  [[nodiscard]] float unanswered_s() const { return unanswered_.seconds(); }

 private:
  void listen(const Me& me, const Said& said, Intent& intent);
  void follow_gaze(const Belief& belief, const Track& speaker,
                   const std::vector<std::string>& members);
  std::string choose_listener(const Me& me, const std::vector<std::string>& members);
  std::string choose_words(const Me& me, const std::vector<std::string>& members);

  std::optional<float> pause_s_;  ///< Of silence, before she speaks.
  std::string partner_;           ///< Whom she is speaking or listening to.
  std::string next_line_;
  std::set<std::string> worn_out_;  ///< The topics that have come up, by their first lines.
  Vec3 glance_ = Vec3::Zero();
  Tick glance_until_ = 0;
  Tick began_at_ = long_ago;  ///< Her last turn.
  Stopwatch present_;
  Stopwatch unanswered_;
};

}  // namespace umwelt
