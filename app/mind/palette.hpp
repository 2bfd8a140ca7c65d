#pragma once
#include "assets/colour.hpp"
#include "render/diagram/diagram.hpp"

// Each colour of the mind's eye means one thing.
namespace umwelt::palette {

inline Ink ink(std::uint32_t srgb) {
  const Eigen::Vector3<std::uint32_t> bytes(srgb >> 16U, srgb >> 8U & 0xffU, srgb & 0xffU);
  return {linear_from_srgb(bytes.cast<float>() / 255)};
}

inline Ink belief() { return ink(0x3fd4ff); }
inline Ink mistake() { return ink(0xff3d96); }
inline Ink truth() { return ink(0xffffff); }
inline Ink others() { return ink(0xb79cff); }
inline Ink sight() { return ink(0xfff3a0); }
inline Ink sound() { return ink(0xffa23d); }
inline Ink touch() { return ink(0x6dff8c); }
inline Ink free_space() { return ink(0x2f8f96); }
inline Ink obstacle() { return ink(0xa9b6d3); }
inline Ink unknown() { return ink(0x121026); }
inline Ink hatching() { return ink(0x6555a0); }
inline Ink text() { return ink(0xdde2ec); }
inline Ink aside() { return ink(0x9aa3b5); }

/// In sRGB. Steps of the golden angle round the hues keep neighbouring ids far apart.
inline Vec3 colour_of(EntityId entity) {
  const float hue_rad = radians(137.5f) * static_cast<float>(static_cast<int>(entity) % 144);
  const Eigen::Array3f primaries_rad(0, radians(120), radians(240));
  return 0.7f + 0.27f * (hue_rad - primaries_rad).cos();
}

}  // namespace umwelt::palette
