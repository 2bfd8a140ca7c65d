// Fits the walk and the run, and prints assets/data/gait/curves.yaml.
#include <fmt/format.h>

#include "bench/gait/fit.hpp"

int main(int argc, char** argv) try {
  using namespace umwelt;
  if (argc != 2)
    throw std::runtime_error("usage: umwelt-fit-gait MOCAP, a folder with cmu/ and accad/");
  const std::vector<Cycle> walks = recorded_cycles(argv[1], "walk");
  const std::vector<Cycle> runs = recorded_cycles(argv[1], "run");
  fmt::print(
      "# Written by umwelt-fit-gait from {} walking and {} running strides: see docs/motion.md.\n"
      "# Recordings: CMU Graphics Lab (mocap.cs.cmu.edu, NSF EIA-0196217), and the Open Motion\n"
      "# Project by ACCAD / The Ohio State University (CC BY 3.0).\n{}",
      walks.size(), runs.size(), to_yaml(Gaits{fit_curves(walks), fit_curves(runs)}));
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
