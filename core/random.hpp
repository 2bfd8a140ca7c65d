#pragma once
#include <cstdint>
#include <string_view>

#include "core/geometry.hpp"
#include "core/hash.hpp"

namespace umwelt {

/// A copyable random stream (SplitMix64). The standard distributions differ between libraries.
class Random {
 public:
  /// Streams with different names are independent, so adding one disturbs no other.
  explicit Random(std::uint64_t seed, std::string_view name = {})
      : state_(Hash().add(seed).add(name).value()) {}

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15U;
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31U);
  }
  /// In [0, 1).
  float uniform() { return static_cast<float>(next() >> 40U) * 0x1p-24f; }
  float uniform(float low, float high) { return mix(low, high, uniform()); }
  float normal() {
    const float radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * pi * uniform());
  }
  Vec3 normal_vector() { return Vec3{normal(), normal(), normal()}; }

 private:
  std::uint64_t state_;
};

}  // namespace umwelt
