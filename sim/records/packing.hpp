#pragma once
#include <bit>
#include <string>

#include "body/morphs.hpp"
#include "core/error.hpp"
#include "world/snapshot.hpp"

// The bytes of poses.bin, written and read.
namespace umwelt {

constexpr float steps_per_morph = 255;
constexpr float steps_per_unit = 32767;  ///< Of a quaternion's components.
constexpr float steps_per_m = 8192;      ///< Of a joint, within 4 m of its person's ground point.
static_assert(std::endian::native == std::endian::little);

class Packer {
 public:
  template <class Number>
  void put(Number number) {
    bytes.append(std::bit_cast<std::array<char, sizeof number>>(number).data(), sizeof number);
  }
  void put_count(std::size_t count) { put(static_cast<std::uint32_t>(count)); }
  void put_block(std::string_view block) {
    put_count(block.size());
    bytes += block;
  }
  void put_steps(float steps) {
    put(static_cast<std::int16_t>(std::lround(std::clamp(steps, -32767.0f, 32767.0f))));
  }
  void put_rotation(const Quat& rotation) {
    for (int i = 0; i < 4; ++i) put_steps(rotation.coeffs()[i] * steps_per_unit);
  }
  void put_vector(const Vec3& vector) {
    for (int i = 0; i < 3; ++i) put(vector[i]);
  }
  void put_frame(const Transform& frame) {
    put_vector(frame.position);
    put_rotation(frame.rotation);
  }
  void put_person(const PersonState& state) {
    put_frame(state.ground);
    for (const Transform& frame : state.pose.joints) {
      const Vec3 offset = frame.position - state.ground.position;
      for (int i = 0; i < 3; ++i) put_steps(offset[i] * steps_per_m);
      put_rotation(frame.rotation);
    }
    put_face(state.face);
  }
  /// Few of its morphs are at work at once.
  void put_face(const Expression& face) {
    std::uint32_t at_work = 0;
    Packer weights;
    for (int morph = 0; morph < morph_count; ++morph) {
      const auto steps =
          static_cast<std::uint8_t>(std::lround(saturate(face[morph]) * steps_per_morph));
      if (steps == 0) continue;
      at_work |= 1U << morph;
      weights.put(steps);
    }
    put(at_work);
    bytes += weights.bytes;
  }
  void put_dents(const Dented& dented) {
    put_vector(dented.shift_m);
    put_count(dented.dents.size());
    for (const auto& [direction, sharpness, depth] : dented.dents) {
      for (int i = 0; i < 3; ++i) put_steps(direction[i] * steps_per_unit);
      put(sharpness);
      put(depth);
    }
  }

  std::string bytes;
};

class Unpacker {
 public:
  Unpacker(std::string_view bytes, std::string_view file) : rest_(bytes), file_(file) {}

  template <class Number>
  Number take() {
    std::array<char, sizeof(Number)> bytes{};
    std::ranges::copy(take_bytes(bytes.size()), bytes.begin());
    return std::bit_cast<Number>(bytes);
  }
  std::vector<std::string> take_names() {
    std::vector<std::string> names;
    for (auto count = take<std::uint32_t>(); count > 0; --count) {
      names.emplace_back(take_bytes(take<std::uint32_t>()));
    }
    return names;
  }
  float take_steps() { return take<std::int16_t>(); }
  Quat take_rotation() {
    Quat rotation;
    for (int i = 0; i < 4; ++i) rotation.coeffs()[i] = take_steps();
    return rotation.normalized();
  }
  Vec3 take_vector() {
    Vec3 vector{take<float>(), take<float>(), take<float>()};
    require(vector.allFinite());
    return vector;
  }
  Transform take_frame() { return {take_vector(), take_rotation()}; }
  void take_dents(Dented& dented) {
    constexpr std::uint32_t most_dents = 4096;
    dented.shift_m = take_vector();
    const auto count = take<std::uint32_t>();
    require(count <= most_dents);
    dented.dents.resize(count);
    for (Dent& dent : dented.dents) {
      const Vec3 direction{take_steps(), take_steps(), take_steps()};
      dent = {direction.normalized(), take<float>(), take<float>()};
      require(std::isfinite(dent.sharpness + dent.depth) && dent.sharpness >= 1 && dent.depth >= 0);
    }
  }
  void take_person(PersonState& state) {
    state.ground = take_frame();
    for (Transform& frame : state.pose.joints) {
      const Vec3 offset{take_steps(), take_steps(), take_steps()};
      frame = {state.ground.position + offset / steps_per_m, take_rotation()};
    }
    state.face = {};
    const auto at_work = take<std::uint32_t>();
    for (int morph = 0; morph < morph_count; ++morph) {
      if ((at_work >> morph & 1U) != 0)
        state.face[morph] = static_cast<float>(take<std::uint8_t>()) / steps_per_morph;
    }
  }
  [[nodiscard]] std::size_t left() const { return rest_.size(); }
  void require(bool sound) const {
    if (!sound) throw InputError({std::string(file_)}, "the file is damaged");
  }

 private:
  std::string_view take_bytes(std::size_t count) {
    require(count <= rest_.size());
    const std::string_view bytes = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return bytes;
  }

  std::string_view rest_;
  std::string_view file_;
};

}  // namespace umwelt
