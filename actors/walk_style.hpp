#pragma once

namespace umwelt {

/// How much of each manner a walk has, from 0 to 1. They blend.
struct WalkStyle {
  float tired = 0;
  float happy = 0;
  float brisk = 0;

  /// The plain walk's value, plus what each manner adds to it in full.
  [[nodiscard]] constexpr float blend(float plain, float if_tired, float if_happy,
                                      float if_brisk) const {
    return plain + tired * if_tired + happy * if_happy + brisk * if_brisk;
  }
};

}  // namespace umwelt
