#include "bench/gait/fit.hpp"

#include <numeric>
#include <set>

#include "actors/motion/gait/gait.hpp"

namespace umwelt {
namespace {

float mean_of(const Samples& samples) {
  return std::accumulate(samples.begin(), samples.end(), 0.0f) / samples_per_cycle;
}

/// One stride's curve, stretched so that its foot lifts at `stance_share`.
FourierCurve transform(const Cycle& cycle, const Samples& samples, float stance_share) {
  FourierCurve curve;
  for (int i = 0; i < samples_per_cycle; ++i) {
    const float phase = static_cast<float>(i) / samples_per_cycle;
    const float own = phase < stance_share
                          ? phase / stance_share * cycle.stance_share
                          : mix(cycle.stance_share, 1, (phase - stance_share) / (1 - stance_share));
    const int below = static_cast<int>(own * samples_per_cycle);
    const float value = mix(samples[below], samples[(below + 1) % samples_per_cycle],
                            own * samples_per_cycle - static_cast<float>(below)) /
                        samples_per_cycle;
    curve.mean += value;
    for (int k = 0; k < FourierCurve::harmonics; ++k) {
      curve.cosines[k] += 2 * value * std::cos(2 * pi * static_cast<float>(k + 1) * phase);
      curve.sines[k] += 2 * value * std::sin(2 * pi * static_cast<float>(k + 1) * phase);
    }
  }
  return curve;
}

float overlap(const FourierCurve& a, const FourierCurve& b) {
  return std::inner_product(a.cosines.begin(), a.cosines.end(), b.cosines.begin(), 0.0f) +
         std::inner_product(a.sines.begin(), a.sines.end(), b.sines.begin(), 0.0f);
}

FourierCurve fit_curve(std::span<const Cycle> cycles, std::span<const float> weights,
                       std::size_t which, const GaitCurves& gait) {
  std::vector<FourierCurve> each;
  FourierCurve fitted;
  for (std::size_t i = 0; i < cycles.size(); ++i) {
    each.push_back(transform(cycles[i], cycles[i].curves[which], gait.stance_share));
    fitted.mean += weights[i] * each[i].mean;
    for (int k = 0; k < FourierCurve::harmonics; ++k) {
      fitted.cosines[k] += weights[i] * each[i].cosines[k];
      fitted.sines[k] += weights[i] * each[i].sines[k];
    }
  }
  // The recordings span few speeds, so the slope is drawn toward a swing that grows half as fast
  // as the stride.
  constexpr float prior_growth = 0.5f;
  constexpr float prior_weight = 0.004f;
  float covariance = prior_weight * prior_growth;
  float variance = prior_weight;
  for (std::size_t i = 0; i < cycles.size(); ++i) {
    const float longer = std::sqrt(cycles[i].speed_mps / cycles[i].leg_m / gait.relative_speed) - 1;
    covariance += weights[i] * longer * (overlap(each[i], fitted) / overlap(fitted, fitted) - 1);
    variance += weights[i] * longer * longer;
  }
  fitted.growth = std::clamp(covariance / variance, 0.0f, 2.0f);
  return fitted;
}

/// A stride of the built-in body, well under way.
Cycle walk_like(const Cycle& model, const Gaits& gaits) {
  const float usual_leg_m = make_skeleton({}).rest[joint(left, Limb::upper_leg)].position.y();
  const Skeleton skeleton =
      make_skeleton({.height_m = Appearance().height_m * model.leg_m / usual_leg_m});
  Travel travel;
  Gait gait(skeleton, {}, gaits);
  Pose pose = skeleton.rest;
  std::vector<BodyPoints> frames;
  for (int tick = 0; tick < 7 * ticks_per_second; ++tick) {
    steer(travel, {.stride = Stride{forward() * 100, 100, model.speed_mps}});
    gait.step(skeleton, travel);
    pose_trunk(skeleton, travel.ground(), gait.walking(skeleton, travel.ground(), {}), pose);
    gait.pose_legs(skeleton, pose);
    if (tick > 3 * ticks_per_second) frames.push_back(points_of(pose));
  }
  return find_cycles(frames, tick_s, "").at(0);
}

float rms_deg(const Samples& a, const Samples& b) {
  const float offset = mean_of(a) - mean_of(b);
  float sum = 0;
  for (int i = 0; i < samples_per_cycle; ++i)
    sum += (a[i] - b[i] - offset) * (a[i] - b[i] - offset);
  return degrees(std::sqrt(sum / samples_per_cycle));
}

std::set<std::string> walkers_of(std::span<const Cycle> cycles) {
  std::set<std::string> walkers;
  for (const Cycle& cycle : cycles) walkers.insert(cycle.walker);
  return walkers;
}

std::vector<float> weights_of(std::span<const Cycle> cycles) {
  const auto walkers = static_cast<float>(walkers_of(cycles).size());
  std::vector<float> weights;
  for (const Cycle& cycle : cycles) {
    weights.push_back(1 / walkers /
                      static_cast<float>(std::ranges::count(cycles, cycle.walker, &Cycle::walker)));
  }
  return weights;
}

}  // namespace

GaitCurves fit_curves(std::span<const Cycle> cycles) {
  if (cycles.empty()) throw std::runtime_error("no strides to fit");
  const std::vector<float> weights = weights_of(cycles);
  GaitCurves gait{0, 0, 0};
  for (std::size_t i = 0; i < cycles.size(); ++i) {
    gait.relative_speed += weights[i] * cycles[i].speed_mps / cycles[i].leg_m;
    gait.stance_share += weights[i] * cycles[i].stance_share;
    gait.cycle_s += weights[i] * cycles[i].duration_s / std::sqrt(cycles[i].leg_m);
  }
  for (std::size_t which = 0; which < curve_names.size(); ++which) {
    gait.curves[which] = fit_curve(cycles, weights, which, gait);
  }
  return gait;
}

CurveErrors errors_on_walkers_left_out(std::span<const Cycle> cycles) {
  const std::vector<float> weights = weights_of(cycles);
  CurveErrors errors;
  for (const std::string& walker : walkers_of(cycles)) {
    std::vector<Cycle> others;
    std::ranges::copy_if(cycles, std::back_inserter(others),
                         [&](const Cycle& cycle) { return cycle.walker != walker; });
    const Gaits gaits{fit_curves(others), fitted_gaits().run};
    for (std::size_t i = 0; i < cycles.size(); ++i) {
      const Cycle& real = cycles[i];
      if (real.walker != walker) continue;
      const Cycle ours = walk_like(real, gaits);
      errors.hip += weights[i] * rms_deg(ours[Curve::hip], real[Curve::hip]);
      errors.knee += weights[i] * rms_deg(ours[Curve::knee], real[Curve::knee]);
      errors.ankle += weights[i] * rms_deg(ours.ankle(), real.ankle());
    }
  }
  return errors;
}

}  // namespace umwelt
