#pragma once
#include <optional>
#include <span>

namespace umwelt {

/// A mean, and its 95 % confidence interval.
struct Estimate {
  struct Interval {
    double low = 0;
    double high = 0;
  };

  std::size_t count = 0;
  double mean = 0;
  std::optional<Interval> interval;
};

/// By Student's t, which takes two values at least. `values` is not empty.
Estimate estimate_mean(std::span<const double> values);
/// By Wilson's score, which holds for few trials and for all or none. Each value is 0 or 1.
Estimate estimate_proportion(std::span<const double> values);

}  // namespace umwelt
