#include "actors/motion/gait/curves.hpp"

#include <fmt/ranges.h>

#include "assets/embedded.hpp"
#include "assets/yaml.hpp"

namespace umwelt {
namespace {

GaitCurves read_curves(const Field& field) {
  constexpr Range any{-100, 100};
  GaitCurves gait{field["relative_speed"].number(any), field["stance_share"].number(any),
                  field["cycle"].number(any)};
  for (std::size_t i = 0; i < curve_names.size(); ++i) {
    const Field& from = field[curve_names[i]];
    FourierCurve& curve = gait.curves[i];
    curve.mean = from["mean"].number(any);
    curve.growth = from["growth"].number(any);
    for (int k = 0; k < FourierCurve::harmonics; ++k) {
      curve.cosines[k] = from["cos"].children.at(k).number(any);
      curve.sines[k] = from["sin"].children.at(k).number(any);
    }
  }
  return gait;
}

std::string write_curves(std::string_view name, const GaitCurves& gait) {
  std::string text =
      fmt::format("{}:\n  relative_speed: {:.3f}\n  stance_share: {:.3f}\n  cycle: {:.3f}\n", name,
                  gait.relative_speed, gait.stance_share, gait.cycle_s);
  for (std::size_t i = 0; i < curve_names.size(); ++i) {
    const FourierCurve& curve = gait.curves[i];
    text += fmt::format(
        "  {}:\n    mean: {:.4f}\n    growth: {:.2f}\n    cos: [{:.4f}]\n    sin: [{:.4f}]\n",
        curve_names[i], curve.mean, curve.growth, fmt::join(curve.cosines, ", "),
        fmt::join(curve.sines, ", "));
  }
  return text;
}

}  // namespace

float GaitCurves::phase_of(float stage) const {
  return stage < 1 ? stage * stance_share : mix(stance_share, 1, stage - 1);
}

float GaitCurves::at(Curve which, float stage, float at_relative_speed) const {
  const FourierCurve& curve = curves[static_cast<std::size_t>(which)];
  const float angle = 2 * pi * phase_of(stage);
  const Vec2 first(std::cos(angle), std::sin(angle));
  Vec2 harmonic = first;
  float swing = 0;
  for (int k = 0; k < FourierCurve::harmonics; ++k) {
    swing += curve.cosines[k] * harmonic.x() + curve.sines[k] * harmonic.y();
    harmonic = Vec2(harmonic.x() * first.x() - harmonic.y() * first.y(),
                    harmonic.y() * first.x() + harmonic.x() * first.y());
  }
  // By Boulic's law, stride length goes as the root of relative speed.
  const float longer = std::sqrt(at_relative_speed / relative_speed) - 1;
  return curve.mean + swing * std::max(1 + curve.growth * longer, 0.0f);
}

const Gaits& fitted_gaits() {
  static const Gaits gaits = [] {
    const Field root = parse_yaml(embedded("gait/curves.yaml"), "gait/curves.yaml");
    return Gaits{read_curves(root["walk"]), read_curves(root["run"])};
  }();
  return gaits;
}

std::string to_yaml(const Gaits& gaits) {
  return write_curves("walk", gaits.walk) + write_curves("run", gaits.run);
}

}  // namespace umwelt
