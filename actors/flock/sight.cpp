#include "actors/flock/flier.hpp"

namespace umwelt::flock {
namespace {

/// A pigeon sees about 315° round.
constexpr float least_cosine = -0.92f;
constexpr float mates_within_m = 15;
constexpr std::size_t most_people = 8;

}  // namespace

Noticed glance(const Flier& me, std::span<const Flier> flock, const Setup& setup,
               const Outlook& outlook) {
  const Vec3 eye = me.eye();
  const Vec3 ahead = heading(me.yaw_rad);
  const auto is_in_field = [&](const Vec3& point) {
    return (point - eye).dot(ahead) > least_cosine * (point - eye).norm();
  };
  const auto distance_to = [&](const Vec3& point) { return (point - eye).squaredNorm(); };

  Noticed noticed{.bang = outlook.bang_at(eye)};
  for (const Flier& other : flock) {
    if (&other != &me && distance_to(other.position()) < mates_within_m * mates_within_m &&
        is_in_field(other.eye()))
      noticed.mates.push_back(&other);
  }
  const std::size_t heeded = std::min(noticed.mates.size(), Noticed::most_mates);
  std::ranges::partial_sort(noticed.mates,
                            noticed.mates.begin() + static_cast<std::ptrdiff_t>(heeded), {},
                            [&](const Flier* other) { return distance_to(other->position()); });
  noticed.mates.resize(heeded);
  std::erase_if(noticed.mates,
                [&](const Flier* other) { return !outlook.is_clear(eye, other->eye()); });

  // In the air it has to see who is where it would land.
  const float range_m = 3 * setup.wariness_m + (me.is_aloft() ? 12.0f : 0.0f);
  for (const Walker& walker : outlook.walkers()) {
    if (distance_to(walker.position) < range_m * range_m && is_in_field(walker.position + up()))
      noticed.people.push_back(walker);
  }
  const Vec3& matters = me.doing == Doing::landing ? me.spot : eye;
  const std::size_t watched = std::min(noticed.people.size(), most_people);
  std::ranges::partial_sort(
      noticed.people, noticed.people.begin() + static_cast<std::ptrdiff_t>(watched), {},
      [&](const Walker& walker) { return (walker.position - matters).squaredNorm(); });
  noticed.people.resize(watched);
  std::erase_if(noticed.people, [&](const Walker& walker) {
    return !outlook.is_clear(eye, walker.position + up() * 1.4f) &&
           !outlook.is_clear(eye, walker.position + up() * 0.3f);
  });
  return noticed;
}

}  // namespace umwelt::flock
