#include "perception/gestures/taught.hpp"

#include <fmt/format.h>

namespace umwelt {
namespace {

constexpr float least_tolerance = 0.17f;
/// Within this of where it began or ended, an arm has not started or has finished.
constexpr float at_rest = 0.15f;

/// Calls `take(wrists, time_s)` for each frame that has come due, with the right side leading.
template <class Take>
void sample(const Sketcher& sketcher, std::optional<double>& next_s, Take take) {
  Sketch then = sketcher.now();
  const double now_s = then.time_s;
  if (!next_s || now_s - *next_s > 0.5) next_s = now_s;
  for (; *next_s <= now_s; *next_s += 1.0 / taught_rate_hz) {
    then.marks = sketcher.ago(static_cast<float>(now_s - *next_s));
    take((Wrists() << then.reach(right), then.reach(left)).finished(), *next_s);
  }
}

Wrists swapped(const Wrists& wrists) {
  return (Wrists() << wrists.tail<3>(), wrists.head<3>()).finished();
}

float squared_distance(const Wrists& a, const Wrists& b, bool two_handed) {
  return two_handed ? (a - b).squaredNorm() / 2 : (a - b).head<3>().squaredNorm();
}

/// How far the leading wrist, and the other, are on average from the middles of their paths.
Vec2 spread_of(const WristPath& path) {
  const auto count = static_cast<float>(path.size());
  Wrists mean = Wrists::Zero();
  Wrists squares = Wrists::Zero();
  for (const Wrists& wrists : path) mean += wrists / count;
  for (const Wrists& wrists : path) squares += (wrists - mean).cwiseAbs2() / count;
  return Vec2(squares.head<3>().sum(), squares.tail<3>().sum()).cwiseSqrt();
}

WristPath path_of(const GestureExample& example) {
  WristPath path;
  Sketcher sketcher;
  std::optional<double> next_s;
  for (const Glimpse& glimpse : example.glimpses) {
    if (sketcher.add(glimpse))
      sample(sketcher, next_s, [&](const Wrists& wrists, double) { path.push_back(wrists); });
  }
  for (int end = 0; end < 2 && !path.empty(); ++end) {
    const auto moves = std::ranges::find_if(
        path, [&](const Wrists& wrists) { return (wrists - path.front()).norm() > at_rest; });
    path.erase(path.begin(), std::prev(moves));
    std::ranges::reverse(path);
  }
  if (path.size() < 4 || spread_of(path).maxCoeff() < at_rest)
    throw InputError(example.origin, "the hands hardly move in this example");
  if (path.size() > longest_example) {
    throw InputError(example.origin,
                     fmt::format("the hands move for {:.1f} s, and the limit is {:g} s; choose a "
                                 "part, as in FILE@2.5-4",
                                 static_cast<float>(path.size()) / taught_rate_hz,
                                 longest_example / taught_rate_hz));
  }
  return path;
}

float distance_between(const WristPath& example, const WristPath& seen, bool two_handed) {
  TaughtWatch::Warp warp;
  float least = 1e9f;
  for (const Wrists& wrists : seen)
    least = std::min(least, warp.step(example, two_handed, wrists, 0).cost);
  return least;
}

void swap_sides(WristPath& path) { std::ranges::transform(path, path.begin(), swapped); }

/// The first example's busier hand leads, and the others are made to agree with it.
void choose_leading_hands(TaughtGesture& gesture) {
  WristPath& first = gesture.examples.front();
  if (spread_of(first)[1] > spread_of(first)[0]) swap_sides(first);
  gesture.two_handed = spread_of(first)[1] > 0.5f * spread_of(first)[0];
  for (WristPath& path : std::span(gesture.examples).subspan(1)) {
    const float as_given = distance_between(first, path, gesture.two_handed);
    swap_sides(path);
    if (distance_between(first, path, gesture.two_handed) >= as_given) swap_sides(path);
  }
}

}  // namespace

TaughtGesture teach(const std::string& name, std::span<const GestureExample> examples) {
  TaughtGesture gesture{name};
  for (const GestureExample& example : examples) gesture.examples.push_back(path_of(example));
  choose_leading_hands(gesture);

  // A hand held still in the middle of the path must stay well outside the tolerance.
  float most_tolerance = 1;
  float worst = 0;
  std::size_t oddest = 0;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const WristPath& path = gesture.examples[i];
    const Vec2 spread = spread_of(path);
    most_tolerance =
        std::min(most_tolerance, 0.55f * (gesture.two_handed ? spread.mean() : spread[0]));
    float nearest = 1e9f;
    for (const WristPath& another : gesture.examples) {
      if (&another == &path) continue;
      nearest = std::min(nearest, std::max(distance_between(another, path, gesture.two_handed),
                                           distance_between(path, another, gesture.two_handed)));
    }
    if (nearest > worst) oddest = i;
    worst = std::max(worst, nearest);
  }
  if (worst > 1.2f * most_tolerance)
    throw InputError(examples[oddest].origin, "this example is too unlike the others");
  gesture.tolerance = std::min(std::max(1.3f * worst, least_tolerance), most_tolerance);
  return gesture;
}

TaughtWatch::Warp::Match TaughtWatch::Warp::step(const WristPath& example, bool two_handed,
                                                 const Wrists& seen, double time_s) {
  // Each of the example's frames is paid for once, and is up to three frames after the last.
  std::vector<Match> now(example.size());
  for (std::size_t i = 0; i < example.size(); ++i) {
    Match best = i == 0 ? Match{0, time_s} : now[i - 1];
    for (const std::vector<Match>& earlier : before_) {
      if (i > 0 && !earlier.empty() && earlier[i - 1].cost < best.cost) best = earlier[i - 1];
    }
    now[i] = {best.cost + squared_distance(example[i], seen, two_handed), best.start_s};
  }
  const Match whole{std::sqrt(now.back().cost / static_cast<float>(example.size())),
                    now.back().start_s};
  before_ = {std::move(now), std::move(before_[0]), std::move(before_[1])};
  return whole;
}

TaughtWatch::TaughtWatch(std::shared_ptr<const TaughtGesture> gesture)
    : gesture_(std::move(gesture)) {
  warps_.fill(std::vector<Warp>(gesture_->examples.size()));
}

void TaughtWatch::step(const Sketcher& sketcher, GestureReading& reading) {
  Gesture best{Gesture::Sort::taught, gesture_->name, std::nullopt, sketcher.now().time_s};
  sample(sketcher, next_s_, [&](const Wrists& wrists, double time_s) {
    for (const Side side : sides) {
      for (std::size_t i = 0; i < warps_[side].size(); ++i) {
        const auto [cost, start_s] =
            warps_[side][i].step(gesture_->examples[i], gesture_->two_handed,
                                 side == right ? wrists : swapped(wrists), time_s);
        const float confidence = 1 - cost / (2 * gesture_->tolerance);
        if (confidence <= best.confidence) continue;
        best.confidence = confidence;
        best.start_s = start_s;
        if (!gesture_->two_handed) best.side = side;
      }
    }
  });
  if (best.confidence <= 0.5f) return;
  reading.add(best, true);
  warps_.fill(std::vector<Warp>(gesture_->examples.size()));
}

}  // namespace umwelt
