#pragma once
#include <functional>

#include "bench/gestures/footage.hpp"
#include "perception/gestures/gesture.hpp"

namespace umwelt::bench {

/// How a recording is shown to the recogniser.
struct Showing {
  bool head_and_hands = false;
  std::optional<double> rate_hz;
  float noise_m = 0;
};

/// The networks with which to judge a person.
using NetworksFor = std::function<const GestureNetworks&(const std::string& person)>;

std::vector<Gesture> gestures_in(const Footage& footage, const Showing& showing,
                                 const NetworksFor& networks);

struct LabelScore {
  int labelled = 0;
  int found = 0;
  int invented = 0;  ///< A second strike in one labelled stretch is one of these.
};
/// A strike is found if it is confirmed for the right limb within a tenth of a second of its
/// stretch. From head and hands, only punches count.
LabelScore score_labels(const std::vector<Footage>& all, const Showing& showing,
                        const NetworksFor& networks);

struct TypeScore {
  int takes = 0;
  int right = 0;                    ///< The named strike is confirmed, in kind and side.
  std::vector<std::string> flawed;  ///< It is not, or not alone.
};
/// Of the takes that are named for one strike.
TypeScore score_types(const std::vector<Footage>& all, const Showing& showing,
                      const NetworksFor& networks);

struct QuietScore {
  double minutes = 0;
  int strikes = 0;
  int cues = 0;
  int signals = 0;  ///< Any other gesture of the body.
};
/// Of walking, drinking, sweeping, mopping and conversation.
QuietScore score_quiet(const std::vector<Footage>& all, const Showing& showing,
                       const NetworksFor& networks);

/// Each is sorted, with one value for each full extension. A lead is 0 if there was none.
struct Leads {
  std::vector<double> cued_s;
  std::vector<double> confirmed_s;
  std::vector<double> target_error_m;  ///< At the cue, for those that were cued.
};
Leads leads_in(const Footage& footage, const Showing& showing, const NetworksFor& networks);

}  // namespace umwelt::bench
