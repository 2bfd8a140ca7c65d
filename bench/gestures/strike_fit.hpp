#pragma once
#include <functional>
#include <map>

#include "bench/gestures/footage.hpp"
#include "bench/gestures/training.hpp"

namespace umwelt::bench {

/// Shows each recording many times over, at other speeds, sizes and rates, with noise and with
/// joints left out, and keeps what the networks should have said.
class StrikeLessons {
 public:
  explicit StrikeLessons(const std::vector<Footage>& recorded);

  /// Gives `networks` its punch and its kick, from the mimes and from these people alone.
  void fit(const std::function<bool(const std::string&)>& uses, GestureNetworks& networks) const;

 private:
  void add(const Footage& footage, Random& random);

  std::map<std::string, std::array<std::vector<Lesson>, 2>> by_person_;  ///< Arms, then legs.
};

}  // namespace umwelt::bench
