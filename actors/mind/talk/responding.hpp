#pragma once
#include "actors/mind/psyche.hpp"

namespace umwelt {

/// Answers what is said to her, and runs the errands that she agrees to, in the order of asking.
class Responding {
 public:
  /// Once a tick. `doing` is the reason of her last decision.
  void hear_out(const Me& me, std::string_view doing);
  /// Nothing while there is no errand, or her task has her hands or feet too busy to start one.
  std::optional<Decision> run_errand(const Me& me, const Intent& last);

 private:
  struct Request {
    Meaning meaning;
    std::string by;
    Tick at = 0;
  };

  void answer(const Me& me, const Said& said, const Meaning& meaning, std::string_view doing);
  void consider(const Me& me, Request request);
  [[nodiscard]] std::string why(const Me& me, const std::string& asker,
                                std::string_view doing) const;
  void end_errand(const Me& me, const Decision& ending);

  std::deque<Request> requests_;  ///< The first is the errand's, if one is running.
  Behaviour errand_;
  std::string refused_;  ///< Whom she last said no to.
  Tick refused_at_ = long_ago;
};

/// Says the next of her replies at a pause in the talk, beside whatever she is doing.
class Replying {
 public:
  void step(const Me& me, Intent& intent);

 private:
  std::optional<std::string> listener_;  ///< While she is answering.
};

}  // namespace umwelt
