#include "sim/experiment/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace umwelt {
namespace {

constexpr double confidence = 0.95;
constexpr double normal_quantile = 1.959963984540054;

/// The chance that Student's |t| is under tan(angle) √freedom: a finite series for a whole number
/// of degrees of freedom.
double chance_within(double angle, std::size_t freedom) {
  const bool odd = freedom % 2 == 1;
  const double cosine = std::cos(angle);
  double sum = 0;
  double term = odd ? cosine : 1;
  for (std::size_t power = odd ? 1 : 0; power + 2 <= freedom; power += 2) {
    sum += term;
    term *= cosine * cosine * static_cast<double>(power + 1) / static_cast<double>(power + 2);
  }
  return odd ? (angle + std::sin(angle) * sum) * 2 / std::numbers::pi : std::sin(angle) * sum;
}

double student_quantile(std::size_t freedom) {
  double low = 0;
  double high = std::numbers::pi / 2;
  for (int halving = 0; halving < 40; ++halving) {
    const double middle = (low + high) / 2;
    (chance_within(middle, freedom) < confidence ? low : high) = middle;
  }
  return std::tan(low) * std::sqrt(static_cast<double>(freedom));
}

double mean_of(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

}  // namespace

Estimate estimate_mean(std::span<const double> values) {
  Estimate estimate{values.size(), mean_of(values), std::nullopt};
  if (values.size() < 2) return estimate;
  const auto count = static_cast<double>(values.size());
  double squares = 0;
  for (const double value : values) squares += (value - estimate.mean) * (value - estimate.mean);
  const double half =
      student_quantile(values.size() - 1) * std::sqrt(squares / (count - 1) / count);
  estimate.interval = {estimate.mean - half, estimate.mean + half};
  return estimate;
}

Estimate estimate_proportion(std::span<const double> values) {
  const double share = mean_of(values);
  const auto count = static_cast<double>(values.size());
  const double pull = normal_quantile * normal_quantile / count;
  const double middle = (share + pull / 2) / (1 + pull);
  const double half = std::sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return {values.size(), share,
          Estimate::Interval{std::max(middle - half, 0.0), std::min(middle + half, 1.0)}};
}

}  // namespace umwelt
