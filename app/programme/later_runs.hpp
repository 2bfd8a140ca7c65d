#pragma once
#include "app/options.hpp"

namespace umwelt {

/// Gives each run of a sitting its own outputs. The first has those that were named. The next
/// gets DIR/run_002 for --out DIR and F_002.png for --shot F.png, and so on, passing over any
/// number that is in use.
class LaterRuns {
 public:
  explicit LaterRuns(Options first) : first_(std::move(first)) {}

  /// Without what the scene cannot give: a plan with no actor, or the view of someone absent.
  Options next(const Scene& scene);

 private:
  Options first_;
  int number_ = 1;
};

}  // namespace umwelt
