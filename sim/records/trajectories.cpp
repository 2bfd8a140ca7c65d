#include "sim/records/trajectories.hpp"

#include <fmt/format.h>

#include <iterator>

#include "actors/crowd/figures.hpp"
#include "world/crowd_view.hpp"

namespace umwelt {

std::string TrajectoryLines::header() {
  return fmt::format(
      "# Umwelt: x and y are the scene's x and -z, and z is the person's height\n"
      "# framerate: {} fps\n"
      "# id frame x/m y/m z/m\n",
      crowd::steps_per_second);
}

std::string TrajectoryLines::of(const Snapshot& world) {
  std::string lines;
  if (!world.crowd || world.tick % crowd::ticks_per_step != 0) return lines;
  for (const CrowdView::Passage& member : *world.crowd->passages) {
    if (!is_present(member.state)) continue;
    const std::size_t id =
        ids_.try_emplace({member.crowd, member.number}, ids_.size() + 1).first->second;
    fmt::format_to(std::back_inserter(lines), "{} {} {:.3f} {:.3f} {:.2f}\n", id,
                   world.tick / crowd::ticks_per_step, member.to.place.x(), -member.to.place.y(),
                   member.height_m);
  }
  return lines;
}

}  // namespace umwelt
