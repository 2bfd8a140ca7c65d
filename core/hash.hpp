#pragma once
#include <bit>
#include <cstdint>
#include <string_view>

#include "core/geometry.hpp"

namespace umwelt {

/// 64-bit FNV-1a: tells states and files apart, the same on every machine. Not cryptographic.
class Hash {
 public:
  Hash& add(std::string_view bytes) {
    for (const char byte : bytes) add_byte(static_cast<std::uint8_t>(byte));
    return *this;
  }
  Hash& add(std::uint64_t number) {
    for (unsigned shift = 0; shift < 64; shift += 8) add_byte((number >> shift) & 0xffU);
    return *this;
  }
  Hash& add(float number) { return add(std::uint64_t{std::bit_cast<std::uint32_t>(number)}); }
  Hash& add(const Vec3& v) { return add(v.x()).add(v.y()).add(v.z()); }
  Hash& add(const Transform& t) {
    return add(t.position).add(Vec3(t.rotation.vec())).add(t.rotation.w());
  }
  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  void add_byte(std::uint64_t byte) { value_ = (value_ ^ byte) * 0x100000001b3U; }

  std::uint64_t value_ = 0xcbf29ce484222325U;
};

}  // namespace umwelt
