#pragma once
#include <filesystem>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "core/strike.hpp"
#include "perception/gestures/limb_signs.hpp"

namespace umwelt::bench {

/// A stretch of a recording in which a limb is, or may be, striking.
struct Stretch {
  StrikingLimb limb;
  double from_s = 0;
  double to_s = 0;

  [[nodiscard]] bool holds(double time_s, double slack_s = 0) const {
    return time_s >= from_s - slack_s && time_s <= to_s + slack_s;
  }
};

struct Landing {
  StrikingLimb limb;
  Strike strike = Strike::straight;
  double time_s = 0;
  double lead_s = 0;  ///< How long before that it should be seen coming.
};

/// One recording, evenly sampled, and what is known of it.
struct Footage {
  std::string collection;
  std::string name;
  std::string person;
  std::string description;
  std::string kind;  ///< "punch", "walk" and so on.
  std::vector<Glimpse> glimpses;
  /// The same with only head and hands. For Kinect those are its hands, and not its wrists.
  std::vector<Glimpse> head_and_hands;

  std::vector<Stretch> labelled;  ///< By the collection's makers, as punches and kicks.
  std::vector<Stretch> exempt;    ///< By them, as back fists and elbows.
  std::vector<Landing> landings;  ///< Found in hindsight by rule, for fitting.
  std::vector<Stretch> doubtful;  ///< Likewise, to be left out of it.
};

/// From a folder with cmu/, accad/ and precog/, each with an index.csv.
std::vector<Footage> read_footage(const std::filesystem::path& mocap);
/// Of made-up performers, who strike and also make the gestures that are most like strikes.
std::vector<Footage> mimed_footage();

/// What a headset and two hands give of it.
Glimpse head_and_hands_of(const Glimpse& glimpse);
/// With this standard error on each coordinate of each joint.
Glimpse with_noise(Glimpse glimpse, float sigma_m, Random& random);

/// The fields of each line after the first.
std::vector<std::vector<std::string>> read_table(const std::filesystem::path& file);

}  // namespace umwelt::bench
