#pragma once
#include <string>

#include "actors/mind/people/neighbours.hpp"
#include "actors/mind/routes/route.hpp"

namespace umwelt {

/// How a walker gets along with the people that she knows of. Her route takes no notice of them:
/// she sidesteps them, stays out of the user's personal space, and takes turns where it is narrow.
class Courtesy {
 public:
  /// Thinks again. Call it a few times a second, with the seconds since the last call.
  void consider(const Me& me, FloorMap& floor, const Route& route, float speed_mps,
                float elapsed_s);
  /// Changes the stride, and says so, if someone is in the way.
  void apply(const Me& me, Decision& walking) const;

  [[nodiscard]] bool is_giving_way() const { return velocity_mps_.has_value(); }
  /// For how long others have kept her from getting on.
  [[nodiscard]] float held_up_s() const { return held_up_s_; }
  /// Whoever stands still just ahead of her, if that is what holds her up.
  [[nodiscard]] const std::optional<Neighbour>& blocker() const { return blocker_; }

 private:
  /// Whether it is the user, who has had time to come through and has stayed put.
  bool is_staying(const Neighbour& other);
  void note_progress(const Vec3& here, const Route& route, float elapsed_s);

  std::optional<Vec3> velocity_mps_;  ///< In place of the route's.
  std::optional<Vec3> waiting_at_;
  Vec3 watching_ = Vec3::Zero();
  std::string_view waiting_for_;
  float waited_s_ = 0;  ///< Since they were last seen to have the right of way.
  std::optional<Neighbour> blocker_;
  Vec3 got_to_ = Vec3::Zero();
  float held_up_s_ = 0;
  std::optional<Vec3> user_stays_at_;
};

}  // namespace umwelt
