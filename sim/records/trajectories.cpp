#include "sim/records/trajectories.hpp"

#include <fmt/format.h>

#include <iterator>

#include "actors/crowd/figures.hpp"
#include "assets/field.hpp"
#include "assets/rooms/outline.hpp"
#include "assets/text.hpp"
#include "assets/user_file.hpp"
#include "world/crowd_view.hpp"

namespace umwelt {
namespace {

constexpr std::size_t obsmat_columns = 8;
constexpr double tallest_m = 3;

std::vector<double> numbers_in(std::string_view line, const Origin& origin) {
  std::vector<double> numbers;
  for (const std::string_view word : split_row(line, obsmat_columns + 1)) {
    const std::optional<double> number = parse_number(word);
    if (!number)
      throw InputError(origin, fmt::format("`{}` is not a number", printable(word.substr(0, 40))));
    numbers.push_back(*number);
  }
  return numbers;
}

struct TrajectoryRow {
  double id;
  double frame;
  Eigen::Vector2d place;
};

/// A height that nobody has in metres is in centimetres.
float scale_by_height(const std::vector<double>& row) {
  return row.size() > 4 && row[4] > tallest_m ? 0.01f : 1;
}

Vec2 within_the_world(const Eigen::Vector2d& place, const Origin& origin) {
  if (place.cwiseAbs().maxCoeff() <= any_place_m.high) return place.cast<float>();
  throw InputError(origin,
                   fmt::format("this is over {:g} m away; is `scale` right?", any_place_m.high));
}

}  // namespace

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
  for (std::size_t i = 0; i < world.crowd->size(); ++i) {
    const CrowdView::Passage& member = (*world.crowd->passages)[i];
    if (member.state == MemberState::gone) continue;
    const PersonState* actor =
        is_present(member.state) ? nullptr : world.person(world.crowd->id_of(i));
    const Vec2 place = actor != nullptr ? on_plan(actor->ground.position) : member.to.place;
    const std::size_t id =
        ids_.try_emplace({member.crowd, member.number}, ids_.size() + 1).first->second;
    fmt::format_to(std::back_inserter(lines), "{} {} {:.3f} {:.3f} {:.2f}\n", id,
                   world.tick / crowd::ticks_per_step, place.x(), -place.y(), member.height_m);
  }
  return lines;
}

std::vector<std::vector<Vec2>> parse_trajectories(std::string_view text, const std::string& file,
                                                  std::optional<float> scale) {
  std::map<double, std::map<double, Vec2>> people;
  Origin origin{file};
  std::size_t columns = 0;
  Lines lines(text);
  while (const auto line = lines.next()) {
    origin.line = lines.number();
    if (people.empty()) {
      const std::string heading = lower_case(trimmed(*line));
      if (!scale && heading.find("x/cm") != std::string::npos) scale = 0.01f;
      if (heading.starts_with("id") || heading.starts_with("\"id")) continue;
    }
    const std::vector<double> row = numbers_in(line->substr(0, line->find('#')), origin);
    if (row.empty()) continue;
    if (columns == 0) columns = row.size();
    if (row.size() < 4 || row.size() != columns) {
      throw InputError(origin, fmt::format("this line has {} numbers; each must have as many as "
                                           "the first, and at least `id frame x y`",
                                           row.size()));
    }
    const bool is_obsmat = columns == obsmat_columns && row[3] == 0;
    if (!scale) scale = is_obsmat ? 1 : scale_by_height(row);
    const TrajectoryRow entry = is_obsmat ? TrajectoryRow{row[1], row[0], {row[2], -row[4]}}
                                          : TrajectoryRow{row[0], row[1], {row[2], -row[3]}};
    people[entry.id][entry.frame] = within_the_world(entry.place * *scale, origin);
  }
  if (people.empty()) throw InputError({file}, "there is no line of `id frame x y` in it");
  std::vector<std::vector<Vec2>> paths;
  for (const auto& [id, places] : people) {
    std::vector<Vec2>& path = paths.emplace_back();
    for (const auto& [frame, place] : places) path.push_back(place);
  }
  return paths;
}

}  // namespace umwelt
