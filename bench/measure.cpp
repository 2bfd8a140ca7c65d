// Prints the table in docs/measurements.md, or the named groups of its rows.
#include "bench/measure.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <string_view>

int main(int argc, char** argv) {
  using namespace umwelt::bench;
  using Group = std::pair<std::string_view, decltype(&measure_twins)>;
  const std::array groups{
      Group{"handovers", measure_handovers}, Group{"fetches", measure_fetches},
      Group{"passing", measure_passing},     Group{"catches", measure_catches},
      Group{"sparring", measure_sparring},   Group{"dynamics", measure_dynamics},
      Group{"twins", measure_twins},         Group{"gait", measure_gait},
      Group{"clips", measure_clips},         Group{"avatars", measure_avatars},
      Group{"hearing", measure_hearing},     Group{"routes", measure_routes},
      Group{"doorway", measure_doorway},     Group{"tennis", measure_tennis},
      Group{"terrain", measure_terrain},     Group{"soft", measure_soft},
      Group{"doors", measure_doors},         Group{"gestures", measure_gestures},
      Group{"sitting", measure_sitting},     Group{"rooms", measure_rooms},
      Group{"crowds", measure_crowds},       Group{"postures", measure_postures},
      Group{"cafe", measure_cafe},           Group{"garden", measure_garden},
      Group{"speech", measure_speech},       Group{"requests", measure_requests},
      Group{"members", measure_members},
  };
  std::optional<std::filesystem::path> data;
  if (const char* folder = std::getenv("UMWELT_TEST_DATA"))
    data = std::filesystem::absolute(folder);
  if (!data) fmt::print(stderr, "Without UMWELT_TEST_DATA, the rows that need it are skipped.\n");

  const std::span<char*> chosen(argv + 1, argv + argc);
  row("Figure", "Measured");
  row("---", "---");
  for (const auto& [name, measure] : groups) {
    if (chosen.empty() || std::ranges::count(chosen, name) > 0) measure(data);
  }
}
