#pragma once
#include <functional>
#include <memory>
#include <span>

#include "actors/crowd/member.hpp"

namespace umwelt::crowd {

/// Calls `work(first, end)` for stretches that together cover 0 to `count`, perhaps at once.
using InStretches = std::function<void(std::size_t count,
                                       const std::function<void(std::size_t, std::size_t)>& work)>;

/// What there is for members to perceive, beside each other and the plan.
struct Surroundings {
  std::span<const Outsider> outsiders;
};

/// The members of all of a scene's crowds. However the work is shared out, they do the same.
class Crowd {
 public:
  Crowd(std::shared_ptr<const CrowdsSetup> setup, std::uint64_t seed,
        InStretches in_stretches = {});
  ~Crowd();

  /// Goes on by `step_s`.
  void step(const Surroundings& surroundings);

  [[nodiscard]] std::span<const Member> members() const;
  /// Whether someone of a crowd that has an end has yet to leave, and whether some crowd has none.
  [[nodiscard]] bool will_empty() const;
  [[nodiscard]] bool goes_on() const;

  /// She keeps her index and her errand, but has no body until she is put back.
  void take_out(std::size_t index);
  void put_back(std::size_t index, const Outsider& as);
  /// The velocity that she would like at a place, with nobody in the way. Zero where she would
  /// stop.
  [[nodiscard]] Vec2 wish_of(std::size_t index, const Vec2& place) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace umwelt::crowd
