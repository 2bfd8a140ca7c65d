#include "actors/mind/talk/voices.hpp"

#include <numeric>

#include "body/morphs.hpp"
#include "core/member_ids.hpp"

namespace umwelt {
namespace {

/// A fit is a negative log likelihood, and none that is worse than this will do.
constexpr float worst_fit = 7;
/// Those who go by in a crowd seldom speak.
constexpr float passer_by_fit = 3;
constexpr float talking_db = 64;  ///< At one metre.
constexpr float talking_spread_db = 5;

struct Bearing {
  float yaw_rad;
  float sigma_rad;
};

/// Talk is heard as it starts and every so often, and she goes by all of that.
Bearing bearing_of(const Heard& last, const Belief& belief) {
  Vec3 sum = Vec3::Zero();
  float count = 0;
  for (const Heard& heard : belief.sounds()) {
    const bool is_of_it = heard.what == last.what &&
                          heard.tick >= last.tick - last.lasted - ticks_per_second / 4 &&
                          heard.tick <= last.tick && (heard.ears - last.ears).norm() < 0.25f &&
                          std::abs(heard.level_db - last.level_db) < 4;
    if (!is_of_it ||
        std::abs(wrap_angle(yaw_of(heard.direction) - yaw_of(last.direction))) > 3 * last.sigma_rad)
      continue;
    sum += horizontal(heard.direction).normalized();
    ++count;
  }
  return {yaw_of(sum), last.sigma_rad / std::sqrt(std::max(count, 1.0f))};
}

}  // namespace

void Voices::watch_lips(const Belief& belief) {
  if (std::exchange(last_glance_, belief.last_glance().tick) == belief.last_glance().tick) return;
  std::erase_if(lips_, [&](const auto& entry) {
    return belief.now() - entry.second.read_at > Tick{10} * ticks_per_second;
  });
  for (const Track& person : belief.tracks().people()) {
    if (!person.body || person.body->face_read_at != belief.last_glance().tick) continue;
    Lips& lips = lips_[person.id];
    const Tick seen_at = belief.last_glance().tick;
    if (seen_at - lips.read_at > ticks_per_second / 4) lips.still_from = seen_at;
    lips.read_at = seen_at;
    const Expression& face = person.body->face;
    if (std::accumulate(face.begin() + viseme_p, face.end(), 0.0f) > 0.1f)
      lips.moved_at = lips.still_from = seen_at;
  }
}

float Voices::lips_against(const Track& person, const Heard& heard) const {
  const auto found = lips_.find(person.id);
  if (found == lips_.end()) return 0;
  const Lips& lips = found->second;
  const Tick began = heard.tick - heard.lasted;
  if (lips.moved_at >= std::max(began, heard.tick - ticks_per_second) - ticks_per_second / 8)
    return -2.5f;
  // A tracked user's lips do not move with their live voice.
  const bool were_still = lips.read_at - std::max(lips.still_from, began) > ticks_per_second / 3 &&
                          person.name != "user";
  return were_still ? 4 : 0;
}

const Track* Voices::speaker_of(const Heard& heard, const Belief& belief) const {
  const Bearing bearing = bearing_of(heard, belief);
  const Track* speaker = nullptr;
  float best = worst_fit;
  for (const Track& person : belief.tracks().people()) {
    const Vec3 line = horizontal(person.position - heard.ears);
    const float place_m = person.sigma_at(belief.now()) + 0.08f;
    const float sigma_rad = std::hypot(bearing.sigma_rad, std::atan2(place_m, line.norm()));
    const float off = wrap_angle(yaw_of(line) - bearing.yaw_rad) / sigma_rad;
    // They may be calling out, or muffled, so the level counts for only so much.
    const float louder =
        (heard.level_db + 20 * std::log10(std::max(line.norm(), 0.5f)) - talking_db) /
        talking_spread_db;
    const float fit = (off * off + std::min(louder * louder, 6.0f)) / 2 +
                      std::log(sigma_rad / bearing.sigma_rad) + lips_against(person, heard) +
                      (is_member(person.id) ? passer_by_fit : 0);
    if (fit >= best) continue;
    best = fit;
    speaker = &person;
  }
  return speaker;
}

}  // namespace umwelt
