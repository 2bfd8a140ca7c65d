#pragma once
#include <functional>
#include <memory>
#include <span>

#include "actors/crowd/surroundings.hpp"

namespace umwelt {
struct Strokes;
}

namespace umwelt::crowd {

/// Calls `work(first, end)` for stretches that together cover 0 to `count`, perhaps at once.
using InStretches = std::function<void(std::size_t count,
                                       const std::function<void(std::size_t, std::size_t)>& work)>;

/// The members of all of a scene's crowds. However the work is shared out, they do the same.
class Crowd {
 public:
  /// Nobody flows in while there are this many.
  static constexpr std::size_t most_members = 200'000;

  Crowd(std::shared_ptr<const CrowdsSetup> setup, std::uint64_t seed,
        InStretches in_stretches = {});
  ~Crowd();

  /// Goes on by `step_s`.
  void step(const Surroundings& surroundings);
  /// Call once a tick, with what is newly drawn or null. Routes change once they are found afresh.
  void be_guided(const Strokes* strokes);

  [[nodiscard]] std::span<const Member> members() const;
  /// Of the last step.
  [[nodiscard]] std::span<const News> news() const;
  /// All that are drawn. Null if there are none.
  [[nodiscard]] const std::shared_ptr<const Strokes>& strokes() const;
  /// Whether someone who means to leave has yet to, and whether anyone will stay or come for ever.
  [[nodiscard]] bool will_empty() const;
  [[nodiscard]] bool goes_on() const;

  /// She keeps her index and her errand, but has no body until she is put back.
  void take_out(std::size_t index);
  /// Tells where someone is who is taken out, so that her errand goes on and her group follows her.
  void keep_up(std::size_t index, const Outsider& as);
  void put_back(std::size_t index, const Outsider& as);
  /// The velocity that she would like at a place, with nobody in the way. Zero where she would
  /// stop.
  [[nodiscard]] Vec2 wish_of(std::size_t index, const Vec2& place) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace umwelt::crowd
