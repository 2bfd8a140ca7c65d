#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>
#include <limits>
#include <sstream>

#include "bench/speed/bench.hpp"
#include "perception/percepts.hpp"
#include "sim/records/summary.hpp"
#include "sim/scene/scene_file.hpp"
#include "sim/simulation.hpp"
#include "sim/user/input_source.hpp"

namespace umwelt::bench {
namespace {

constexpr const char* scene = "fetch";
constexpr int ticks = 900;
constexpr int rounds = 7;
constexpr int middle_pixel = 64 * 128 + 64;
/// One view of 128 by 128 in each tick, and no other.
constexpr std::array eye{"actors.ada.senses.vision.size=[128,128]",
                         "actors.ada.senses.vision.rate=90",
                         "actors.ada.senses.vision.fovea=false"};

struct Lap {
  double ms = 0;
  std::uint64_t middles = 0;  ///< A sum over the views, which shows that each was read.
  std::string hash;
};

Lap from_cpp() {
  Simulation simulation(load_scene(scene, {.overrides = {eye.begin(), eye.end()}, .seed = 0}), 1);
  const auto user = scripted_user(simulation.scene(), simulation.snapshot());
  Lap lap;
  lap.ms = cpu_ms([&] {
    for (int tick = 0; tick < ticks; ++tick) {
      simulation.step(user->next(simulation.snapshot()));
      const View& view = simulation.glance(0).wide;
      lap.middles += view.ids[middle_pixel] + (view.depth_m[middle_pixel] < 3 ? 1 : 0);
    }
  });
  lap.hash = hash_text(simulation.hash());
  return lap;
}

Lap from_python() {
  const std::string command =
      fmt::format("{} {} {} '{}'", UMWELT_PYTHON_OVERHEAD, scene, ticks, fmt::join(eye, "' '"));
  std::array<char, 200> line{};
  std::FILE* output = popen(command.c_str(), "r");  // NOLINT(bugprone-command-processor)
  const bool printed = output != nullptr && std::fgets(line.data(), line.size(), output) != nullptr;
  if (output == nullptr || pclose(output) != 0 || !printed)
    throw std::runtime_error("it needs the Python package, which scripts/test builds");
  Lap lap;
  std::istringstream(line.data()) >> lap.ms >> lap.middles >> lap.hash;
  return lap;
}

}  // namespace

std::vector<Row> python_overhead() {
  double python_ms = std::numeric_limits<double>::infinity();
  double cpp_ms = python_ms;
  for (int round = 0; round < rounds; ++round) {
    const Lap python = from_python();
    const Lap cpp = from_cpp();
    if (python.hash != cpp.hash || python.middles != cpp.middles)
      throw std::runtime_error("Python and C++ did not simulate the same");
    python_ms = std::min(python_ms, python.ms / ticks);
    cpp_ms = std::min(cpp_ms, cpp.ms / ticks);
  }
  return {{"python_overhead",
           python_ms,
           cpp_ms,
           "C++",
           "ms a step",
           {{"steps_per_second_per_core", 1000 / python_ms}}}};
}

}  // namespace umwelt::bench
