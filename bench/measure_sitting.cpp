#include <set>

#include "bench/measure.hpp"
#include "tests/support/avatar_trial.hpp"
#include "tests/support/sitting_trial.hpp"

namespace umwelt::bench {
namespace {

using namespace test;

void report(std::string_view figure, const std::vector<std::string>& scenes) {
  int sat = 0;
  SittingTrial worst;
  std::set<std::string> refusals;
  for (const std::string& scene : scenes) {
    const SittingTrial trial = try_sitting(scene);
    if (trial.all_done) ++sat;
    if (!trial.all_done) refusals.insert(trial.reason);
    for (float SittingTrial::* length :
         {&SittingTrial::deepest_m, &SittingTrial::highest_m, &SittingTrial::foot_slip_m})
      worst.*length = std::max(worst.*length, trial.*length);
  }
  std::string measured = fmt::format("{} of {}", sat, scenes.size());
  if (sat > 0) {
    measured +=
        fmt::format("; at worst {:.0f} mm into it, {:.0f} mm over it, and {:.0f} mm of foot slide",
                    1000 * worst.deepest_m, 1000 * worst.highest_m, 1000 * worst.foot_slip_m);
  }
  for (const std::string& refusal : refusals) measured += fmt::format("; else `{}`", refusal);
  row(figure, measured);
}

std::vector<std::string> seeded(std::initializer_list<std::string> seats, std::size_t each) {
  std::vector<std::string> scenes;
  for (const std::string& seat : seats) {
    for (std::size_t i = 0; i < each; ++i)
      scenes.push_back(sitting_scene(seat, 100 + scenes.size()));
  }
  return scenes;
}

}  // namespace

void measure_sitting(const std::optional<std::filesystem::path>& data) {
  report("Unknown boxes 0.3 to 0.5 m high that bodies of 1.5 to 1.95 m sit on and leave",
         seeded({box_seat(0.3f), box_seat(0.35f), box_seat(0.4f), box_seat(0.45f), box_seat(0.5f)},
                8));
  report("The same, 0.55 to 0.7 m high",
         seeded({box_seat(0.55f), box_seat(0.6f), box_seat(0.65f), box_seat(0.7f)}, 10));
  report("The same, on the built-in sofa and armchair",
         seeded({"prop: sofa", "prop: armchair"}, 10));
  if (!data) return;

  std::vector<std::string> scenes;
  for (const char* name : avatar_files) {
    const std::string avatar =
        fmt::format("avatar: \"{}\",", (*data / "people/avatars" / name).string());
    for (const std::string& seat : {box_seat(0.45f), std::string("prop: sofa")})
      scenes.push_back(sitting_scene(seat, 100 + scenes.size(), avatar));
  }
  report("The same, by seven avatars on a box and the sofa", scenes);

  for (const std::string room : {"living_room", "meeting_room", "office_small"}) {
    scenes.clear();
    for (const float height_m : {1.5f, 1.6f, 1.7f, 1.8f, 1.95f})
      scenes.push_back(sitting_in_room(*data / "places/rooms" / (room + ".json"), height_m));
    report(fmt::format("Bodies of five heights that find a seat in the Quest's `{}`", room),
           scenes);
  }
}

}  // namespace umwelt::bench
