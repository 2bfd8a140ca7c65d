// Fits the networks that read strikes and hand shapes, and prints
// assets/data/gestures/networks.txt.
#include <fmt/format.h>

#include "bench/gestures/hand_fit.hpp"
#include "bench/gestures/strike_fit.hpp"

int main(int argc, char** argv) try {
  using namespace umwelt;
  using namespace umwelt::bench;
  if (argc != 2)
    throw std::runtime_error("usage: umwelt-fit-gestures PEOPLE, a folder with mocap/ and hands/");
  const std::filesystem::path people = argv[1];
  GestureNetworks networks{.hand = fit_hand(read_hand_poses(people / "hands/quest_poses.csv"))};
  StrikeLessons(read_footage(people / "mocap"))
      .fit([](const std::string&) { return true; }, networks);
  fmt::print(
      "# Written by umwelt-fit-gestures: see docs/gestures.md. Fitted to recordings by the CMU\n"
      "# Graphics Lab (mocap.cs.cmu.edu, NSF EIA-0196217), the Open Motion Project of ACCAD / The\n"
      "# Ohio State University (CC BY 3.0), David Jardim's PRECOG Dataset (MIT) and Stewart "
      "Smith's\n"
      "# handy.js (MIT).\n{}",
      to_text(networks));
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
