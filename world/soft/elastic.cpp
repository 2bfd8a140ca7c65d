#include "world/soft/elastic.hpp"

#include "world/soft/elements.hpp"

namespace umwelt {
namespace {

/// No contact spreads further round the ball than this.
constexpr double widest_contact_rad = 1.1;

DentTable::Profile resampled(const std::vector<double>& angles_rad, const Eigen::VectorXd& values) {
  DentTable::Profile profile{};
  Eigen::Index ring = 0;
  for (int sample = 0; sample < DentTable::samples; ++sample) {
    const double angle_rad = 2 * std::asin(double{ProfilePlace::chord_at(sample)} / 2);
    while (ring + 2 < values.size() && angles_rad[ring + 1] < angle_rad) ++ring;
    const double share = (angle_rad - angles_rad[ring]) / (angles_rad[ring + 1] - angles_rad[ring]);
    profile[sample] = static_cast<float>(std::lerp(values[ring], values[ring + 1], share));
  }
  return profile;
}

}  // namespace

// A ring either touches the flat and is pushed, or is clear of it and free. As the flat goes deeper
// the rings come into contact in turn, so this is elimination on the compliance: it carries along
// how the free rings move while those in contact are held to the flat.
DentTable::DentTable(float poisson) {
  auto [angles_rad, compliance] = condense_ball(poisson);
  const Eigen::Index rings = compliance.rows();
  // The surface sinks by `per_depth * depth - less`, and the force is made up in the same way.
  Eigen::VectorXd per_depth = Eigen::VectorXd::Zero(rings);
  Eigen::VectorXd less = Eigen::VectorXd::Zero(rings);
  double force_per_depth = 0;
  double force_less = 0;
  for (Eigen::Index ring = 0; angles_rad[ring] < widest_contact_rad; ++ring) {
    const double clearance = -std::log(std::cos(angles_rad[ring]));  // As a true strain.
    const double closing = 1 - per_depth[ring];
    const double gap = clearance - less[ring];
    const double depth = gap / closing;
    depths_.push_back(static_cast<float>(depth));
    forces_.push_back(static_cast<float>(force_per_depth * depth - force_less));
    profiles_.push_back(resampled(angles_rad, per_depth * depth - less));

    const double give = compliance(ring, ring);
    const Eigen::VectorXd drag = compliance.col(ring) / give;
    per_depth += drag * closing;
    less += drag * gap;
    force_per_depth += closing * closing / give;
    force_less += closing * gap / give;
    for (Eigen::Index other = ring + 1; other < rings; ++other) {
      compliance.col(other) -= drag * compliance(ring, other);
    }
  }
}

// A sharper thing leaves gaps that are all wider by its sharpness. The elements are linear, so its
// dent is a flat's with every depth and force multiplied by that.
DentTable::Entry DentTable::find(const Dent& dent) const {
  const float depth = dent.depth / dent.sharpness;
  const auto next = std::upper_bound(depths_.begin() + 1, depths_.end() - 1, depth);
  const auto i = static_cast<std::size_t>(next - depths_.begin()) - 1;
  const float span = depths_[i + 1] - depths_[i];
  const float share = (depth - depths_[i]) / span;
  return {dent.sharpness * mix(forces_[i], forces_[i + 1], share),
          (forces_[i + 1] - forces_[i]) / span,
          {&profiles_[i], &profiles_[i + 1]},
          {dent.sharpness * (1 - share), dent.sharpness * share}};
}

}  // namespace umwelt
