#pragma once
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

// Each benchmark times the product beside a peer, and gives rows. main.cpp lists them.
namespace umwelt::bench {

struct Row {
  std::string name;
  double ours = 0;
  double peer = 0;
  std::string peer_name;
  std::string unit;  ///< Of a cost, so less is better.
  /// What else was measured, such as how well the two agree.
  std::vector<std::pair<std::string, double>> facts;
  std::string note;

  [[nodiscard]] double ratio() const { return peer / ours; }
};

/// The processor time that this thread spends on `work`, in milliseconds.
double cpu_ms(const std::function<void()>& work);
/// The least time of each job over `rounds`. They take turns, so a busy spell hits all alike.
std::vector<double> best_ms(int rounds, std::span<const std::function<void()>> jobs);

/// The first row of each has the benchmark's own name.
std::vector<Row> vision_opengl();
std::vector<Row> vision_embree();
std::vector<Row> memory_octomap();
std::vector<Row> glance();
std::vector<Row> hearing();
std::vector<Row> planning();
std::vector<Row> crowd_detour();
std::vector<Row> crowd_scaling();
std::vector<Row> crowd_field();
std::vector<Row> realtime();
std::vector<Row> threads();
std::vector<Row> tick_spikes();
std::vector<Row> actors_scaling();
std::vector<Row> stereo_frame();
std::vector<Row> allocations();
std::vector<Row> jobs();
std::vector<Row> python_overhead();

}  // namespace umwelt::bench
