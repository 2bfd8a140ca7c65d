#include "sim/contact/release.hpp"

#include <vector>

#include "core/time.hpp"

namespace umwelt {
namespace {

constexpr std::size_t remembered = 40;
constexpr int most_ticks = 7;
/// The error along each axis that is put up with, rather than look further back.
constexpr float tolerated_mps = 0.08f;

/// Of the ticks about their mean.
float sum_of_squares(int ticks) { return static_cast<float>(ticks * (ticks * ticks - 1)) / 12; }

}  // namespace

void Release::follow(const Vec3& place) {
  places_.push_front(place);
  if (places_.size() > remembered) places_.pop_back();
}

int Release::ticks_to_trust() const {
  // An arm leaves next to nothing in the third difference. Noise leaves a length whose median is
  // 6.9 times its own deviation.
  std::vector<float> thirds_m;
  for (std::size_t i = 3; i < places_.size(); ++i)
    thirds_m.push_back(
        (places_[i] - places_[i - 3] + 3 * (places_[i - 2] - places_[i - 1])).norm());
  if (thirds_m.empty()) return 2;
  const auto median = thirds_m.begin() + std::ssize(thirds_m) / 2;
  std::ranges::nth_element(thirds_m, median);
  const float noise_mps = *median / 6.9f / tick_s;
  int ticks = 2;
  while (ticks < most_ticks && ticks < std::ssize(places_) &&
         noise_mps > tolerated_mps * std::sqrt(sum_of_squares(ticks))) {
    ++ticks;
  }
  return ticks;
}

Vec3 Release::velocity_mps() const {
  if (places_.size() < 2) return Vec3::Zero();
  const int ticks = ticks_to_trust();
  Vec3 moment = Vec3::Zero();
  for (int i = 0; i < ticks; ++i)
    moment += (places_[i] - places_[0]) * (static_cast<float>(ticks - 1 - 2 * i) / 2);
  return moment / (sum_of_squares(ticks) * tick_s);
}

}  // namespace umwelt
