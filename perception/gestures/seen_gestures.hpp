#pragma once
#include <map>
#include <optional>
#include <span>
#include <string_view>

#include "perception/gestures/gesture.hpp"
#include "perception/percepts.hpp"

namespace umwelt {

struct TaughtGesture;

/// A blow that is on its way.
struct SeenStrike {
  Strike strike = Strike::straight;
  Side side = left;
  Vec3 target = Vec3::Zero();  ///< Where it is likely to land.
  Tick cued_at = 0;            ///< Of the glance that first showed it.
};

/// What the people in sight are doing with their bodies and hands.
class SeenGestures {
 public:
  struct News {
    std::string_view by;
    Gesture gesture;
  };

  SeenGestures();
  ~SeenGestures();

  void learn(std::shared_ptr<const TaughtGesture> gesture);
  /// Call once a tick, first.
  void forget_news() { news_.clear(); }
  /// Of a person, made out or not.
  void see(const Sighting& person, Tick seen_at);

  /// Of the last glance that showed them.
  [[nodiscard]] std::optional<SeenStrike> strike_by(EntityId person) const;
  /// The last glance in which they were making that gesture, if any has shown it.
  [[nodiscard]] std::optional<Tick> last_shown(EntityId person, std::string_view gesture) const;
  /// As it was in that glance, or null. `point` is here the arm's, and not the hand's shape.
  [[nodiscard]] const Gesture* last(EntityId person, std::string_view gesture) const;
  /// When anyone last made it.
  [[nodiscard]] std::optional<Tick> last_shown(std::string_view gesture) const;
  /// What she has realised in this tick.
  [[nodiscard]] std::span<const News> news() const { return news_; }

 private:
  struct Watched;

  std::vector<std::shared_ptr<const TaughtGesture>> taught_;
  std::map<EntityId, std::unique_ptr<Watched>> people_;
  std::map<std::string_view, Tick> last_shown_;
  std::vector<News> news_;
};

}  // namespace umwelt
