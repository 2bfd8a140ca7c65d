#include "audio/acoustics/emission.hpp"

namespace umwelt {

Vec3 Emission::position_at(double age_s) const {
  const double place = std::clamp(age_s * ticks_per_second - static_cast<double>(trail_from), 0.0,
                                  static_cast<double>(trail.size() - 1));
  const auto before = static_cast<std::size_t>(place);
  return mix(trail[before], trail[std::min(before + 1, trail.size() - 1)],
             static_cast<float>(place - std::floor(place)));
}

double Emission::age_heard(const Vec3& ear, Tick now, float detour_m) const {
  const double since_s = seconds_at(now - began);
  double age_s = since_s;
  // Each round leaves of the error the source's speed over that of sound.
  for (int rounds = trail.size() > 1 ? 4 : 1; rounds > 0; --rounds) {
    age_s = since_s - ((position_at(age_s) - ear).norm() + detour_m) / speed_of_sound_mps;
  }
  return age_s;
}

float Emission::loudness_at(double age_s) const {
  if (age_s < 0 || age_s >= seconds + tick_s) return 0;
  const double within_s = std::fmod(age_s < seconds ? age_s : 0.999 * seconds, waveform->seconds());
  const auto tick = static_cast<std::size_t>(within_s * ticks_per_second);
  return waveform->loudness[std::min(tick, waveform->loudness.size() - 1)];
}

}  // namespace umwelt
