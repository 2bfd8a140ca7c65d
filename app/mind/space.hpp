#pragma once
#include <future>

#include "perception/memory/belief.hpp"
#include "render/diagram/diagram.hpp"

namespace umwelt {

/// What she remembers of space, out to 160 cells from where she stands. Going through the octree
/// takes longer than a headset's frame, so another thread does it on a copy, four times a second.
class RememberedSpace {
 public:
  /// Over the `world`: specks on the occupied cells, and hatching where the air is unknown.
  /// With none: tiles, the furniture that she has recognised, and a chart of the free space.
  /// If it `waits`, each survey shows from a set tick, so a film is the same on any machine.
  void draw(const Belief& belief, const std::optional<Box>& world, bool waits, Diagram& diagram);

 private:
  struct Survey {
    std::shared_ptr<const Cells> cells;
    std::shared_ptr<const Chart> chart;
  };

  static std::future<Survey> start_survey(const Belief& belief, const std::optional<Box>& world);

  Survey shown_;
  std::future<Survey> next_;
  Tick started_at_ = 0;
};

}  // namespace umwelt
