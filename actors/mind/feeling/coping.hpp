#pragma once
#include "actors/mind/psyche.hpp"

namespace umwelt {

/// What strong feeling makes her do in the place of her task: flee what frightens her, have it out
/// with whoever has angered her and, at leisure, keep the distance that she would like.
class Coping {
 public:
  /// Nothing while her feelings leave her to her task. `last` is what she last meant to do.
  std::optional<Decision> operator()(const Me& me, const Intent& last);

 private:
  void choose(const Me& me, const Intent& last);
  void keep_distance(const Me& me);

  Behaviour reaction_;
  bool is_fleeing_ = false;
  Tick moved_at_ = long_ago;
};

}  // namespace umwelt
