#pragma once
#include <memory>
#include <span>
#include <string>

#include "core/error.hpp"
#include "perception/gestures/gesture.hpp"
#include "perception/gestures/sketch.hpp"

namespace umwelt {

constexpr float taught_rate_hz = 15;
constexpr std::size_t longest_example = 90;

/// The leading wrist and then the other, each from its shoulder as `Sketch::reach` has it.
using Wrists = Eigen::Matrix<float, 6, 1>;
/// At `taught_rate_hz`.
using WristPath = std::vector<Wrists>;

/// A movement of the arms, known by examples. Either side may lead.
struct TaughtGesture {
  std::string name;
  bool two_handed = false;  ///< If not, the other hand may do as it likes.
  float tolerance = 0;      ///< The root mean square distance from an example, in arm lengths.
  std::vector<WristPath> examples;
};

struct GestureExample {
  std::vector<Glimpse> glimpses;
  Origin origin;
};

/// Throws InputError if an example has no movement, or too much, or is unlike the others.
TaughtGesture teach(const std::string& name, std::span<const GestureExample> examples);

/// Matches the last few seconds against a gesture's examples, by dynamic time warping.
class TaughtWatch {
 public:
  explicit TaughtWatch(std::shared_ptr<const TaughtGesture> gesture);

  void step(const Sketcher& sketcher, GestureReading& reading);

  /// The cheapest way of fitting an example, up to each of its frames, to what has been seen.
  class Warp {
   public:
    struct Match {
      float cost = 1e9f;
      double start_s = 0;
    };
    /// Of the whole example, ending now. Its cost is a root mean square.
    Match step(const WristPath& example, bool two_handed, const Wrists& seen, double time_s);

   private:
    std::array<std::vector<Match>, 3> before_;  ///< Of the last frames seen, the latest first.
  };

 private:
  std::shared_ptr<const TaughtGesture> gesture_;
  std::array<std::vector<Warp>, 2> warps_;  ///< By leading side, and by example.
  std::optional<double> next_s_;
};

}  // namespace umwelt
