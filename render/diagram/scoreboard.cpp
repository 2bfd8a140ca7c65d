#include "render/diagram/scoreboard.hpp"

#include <fmt/format.h>

namespace umwelt {
namespace {

std::string heading_of(const Bout& bout) {
  if (bout.phase == Bout::Phase::over) return "Final score";
  const auto seconds = static_cast<int>(std::ceil(bout.left_s));
  const std::string clock = fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  if (bout.phase == Bout::Phase::rest) return fmt::format("Rest · {}", clock);
  return fmt::format("Round {} of {} · {}", bout.round, bout.rounds, clock);
}

}  // namespace

Panel scoreboard(const Bout& bout, const Snapshot& world) {
  Panel panel{.point_m = 0.007f, .width_pt = 185};
  panel.frame = bout.board * Transform{Vec3(-panel.width_pt / 2, 42, 0) * panel.point_m};
  panel.rows.emplace_back(Panel::Text{heading_of(bout), {{1, 0.8f, 0.3f}}, 13, true});
  const std::array<Ink, 2> corners{{{{0.9f, 0.12f, 0.1f}}, {{0.1f, 0.3f, 0.95f}}}};
  for (std::size_t i = 0; i < bout.boxers.size(); ++i) {
    const PersonState* boxer = world.person(bout.boxers[i]);
    const std::string& name = boxer->person->is_user ? "you" : boxer->person->name;
    panel.rows.emplace_back(
        Panel::Text{fmt::format("{}  {}", bout.hits[i], name), {}, 16, true, 1, corners[i]});
  }
  return panel;
}

}  // namespace umwelt
