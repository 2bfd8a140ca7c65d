#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <exception>
#include <string_view>
#include <utility>

#include "bench/speed/bench.hpp"

namespace umwelt::bench {
namespace {

struct Benchmark {
  std::string_view name;
  std::vector<Row> (*run)();
};

constexpr std::array benchmarks{
    Benchmark{"realtime", realtime},
    Benchmark{"threads", threads},
    Benchmark{"tick_spikes", tick_spikes},
    Benchmark{"actors_scaling", actors_scaling},
    Benchmark{"stereo_frame", stereo_frame},
    Benchmark{"allocations", allocations},
    Benchmark{"vision_opengl", vision_opengl},
    Benchmark{"vision_embree", vision_embree},
    Benchmark{"memory_octomap", memory_octomap},
    Benchmark{"glance", glance},
    Benchmark{"hearing", hearing},
    Benchmark{"planning", planning},
    Benchmark{"crowd_detour", crowd_detour},
    Benchmark{"crowd_scaling", crowd_scaling},
    Benchmark{"crowd_field", crowd_field},
    Benchmark{"jobs", jobs},
    Benchmark{"python_overhead", python_overhead},
};

std::string usage() {
  std::string text = "Usage: umwelt-bench [NAME]... [--json]\nWith no NAME it runs them all:";
  for (const Benchmark& benchmark : benchmarks) text += fmt::format(" {}", benchmark.name);
  return text + "\n";
}

/// A benchmark goes by its own name, and by those of its rows for each scene.
bool is_named(const Benchmark& benchmark, std::string_view name) {
  return name.substr(0, name.find('/')) == benchmark.name;
}

std::string json_text(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    const bool plain = letter != '"' && letter != '\\' && static_cast<unsigned char>(letter) >= ' ';
    quoted += plain ? std::string(1, letter) : fmt::format("\\u{:04x}", static_cast<int>(letter));
  }
  return quoted + '"';
}

std::string json_number(double value) {
  return std::isfinite(value) ? fmt::format("{:.7g}", value) : "null";
}

std::string as_json(const Row& row) {
  std::string text = fmt::format(
      R"({{"name": {}, "ours": {}, "peer": {}, "peer_name": {}, "unit": {}, "ratio": {})",
      json_text(row.name), json_number(row.ours), json_number(row.peer), json_text(row.peer_name),
      json_text(row.unit), json_number(row.ratio()));
  for (const auto& [key, value] : row.facts) {
    text += fmt::format(", {}: {}", json_text(key), json_number(value));
  }
  if (!row.note.empty()) text += R"(, "note": )" + json_text(row.note);
  return text + "}";
}

std::string as_text(const Row& row) {
  std::string text = fmt::format("{:<27} {:>7.2f}x  {:.3f} against {:.3f} {} for {}\n", row.name,
                                 row.ratio(), row.ours, row.peer, row.unit, row.peer_name);
  std::string more;
  for (const auto& [key, value] : row.facts) more += fmt::format("  {} {:.6g}", key, value);
  if (!row.note.empty()) more += fmt::format("  ({})", row.note);
  return more.empty() ? text : fmt::format("{}{:36}{}\n", text, "", more);
}

/// One that cannot run here says why, and the others go on.
int run(std::span<const std::string_view> names, bool json) {
  int status = 0;
  std::string_view separator = "\n";
  if (json) fmt::print("[");
  for (const Benchmark& benchmark : benchmarks) {
    const auto names_it = [&](std::string_view name) { return is_named(benchmark, name); };
    if (!names.empty() && std::ranges::none_of(names, names_it)) continue;
    try {
      for (const Row& row : benchmark.run()) {
        if (json) fmt::print("{}  {}", std::exchange(separator, ",\n"), as_json(row));
        if (!json) fmt::print("{}", as_text(row));
      }
    } catch (const std::exception& error) {
      fmt::print(stderr, "umwelt-bench: {} cannot run: {}\n", benchmark.name, error.what());
      status = 1;
    }
    std::fflush(stdout);
  }
  if (json) fmt::print("\n]\n");
  return status;
}

}  // namespace
}  // namespace umwelt::bench

int main(int argc, char** argv) {
  using namespace umwelt::bench;
  std::vector<std::string_view> names(argv + 1, argv + argc);
  const bool json = std::erase(names, "--json") > 0;
  for (const std::string_view name : names) {
    if (name == "--help" || name == "-h") {
      fmt::print("{}", usage());
      return 0;
    }
    if (std::ranges::none_of(benchmarks, [&](const Benchmark& b) { return is_named(b, name); })) {
      fmt::print(stderr, "umwelt-bench: there is no benchmark `{}`\n{}", name, usage());
      return 2;
    }
  }
  return run(names, json);
}
