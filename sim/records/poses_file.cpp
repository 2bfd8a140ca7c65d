#include "sim/records/poses_file.hpp"

#include <fmt/format.h>

#include <bit>
#include <map>

#include "body/morphs.hpp"
#include "core/error.hpp"

namespace umwelt {
namespace {

static_assert(std::endian::native == std::endian::little);
static_assert(joint_count == 54 && morph_count == 32, "Another body needs another format");

constexpr std::string_view magic = "UMWPOSES";
constexpr std::uint32_t format = 2;
/// What each weight of a face was in format 1, or the nearest to it.
constexpr std::array morphs_of_format_1{blink,     soft_smile,    smile,
                                        brow_down, outer_brow_up, jaw_open};
constexpr float steps_per_morph = 255;
constexpr std::uint32_t largest_block = 1U << 26U;
constexpr float steps_per_unit = 32767;  ///< Of a quaternion's components.
constexpr float steps_per_m = 8192;      ///< Of a joint, within 4 m of its person's ground point.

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
  void take_person(PersonState& state, std::uint32_t file_format) {
    state.ground = take_frame();
    for (Transform& frame : state.pose.joints) {
      const Vec3 offset{take_steps(), take_steps(), take_steps()};
      frame = {state.ground.position + offset / steps_per_m, take_rotation()};
    }
    state.face = {};
    if (file_format == 1) {
      for (const Morph morph : morphs_of_format_1)
        state.face[morph] = take_steps() / steps_per_unit;
      return;
    }
    const auto at_work = take<std::uint32_t>();
    for (int morph = 0; morph < morph_count; ++morph) {
      if ((at_work >> morph & 1U) != 0)
        state.face[morph] = static_cast<float>(take<std::uint8_t>()) / steps_per_morph;
    }
  }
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

void take_thing(Unpacker& frame, const ThingForms& forms, Snapshot& world) {
  const auto index = frame.take<std::uint32_t>();
  frame.require(index < forms.size());
  if (frame.take<std::uint8_t>() == 0) {
    std::erase_if(world.things,
                  [&](const ThingState& state) { return state.thing == forms[index]; });
    return;
  }
  const Transform pose = frame.take_frame();
  if (forms[index]) world.put({forms[index], pose});
}

void take_dented(Unpacker& frame, const ThingForms& forms, Snapshot& world) {
  const auto index = frame.take<std::uint32_t>();
  frame.require(index < forms.size());
  Dented dented;
  frame.take_dents(dented);
  if (!forms[index]) return;
  dented.thing = forms[index]->id;
  world.dented.push_back(std::move(dented));
}

/// A name's nth use is its nth form.
ThingForms forms_named(const std::vector<std::string>& names, const ThingForms& forms) {
  std::multimap<std::string_view, std::shared_ptr<const Thing>> unused;
  for (const auto& form : forms) unused.emplace(form->name, form);
  ThingForms named;
  for (const std::string& name : names) {
    const auto [first, end] = unused.equal_range(name);
    named.push_back(first != end ? unused.extract(first).mapped() : nullptr);
  }
  return named;
}

}  // namespace

std::string PoseEncoder::header(const ThingForms& forms, const Snapshot& first) {
  Packer names;
  names.put_count(forms.size());
  for (const auto& form : forms) {
    names.put_block(form->name);
    things_.push_back({form, {}});
  }
  names.put_count(first.people.size());
  for (const PersonState& state : first.people) names.put_block(state.person->name);

  Packer file{std::string(magic)};
  file.put(format);
  file.put_block(names.bytes);
  return file.bytes;
}

std::string PoseEncoder::frame(const Snapshot& world) {
  Packer changes;
  std::size_t change_count = 0;
  for (std::size_t index = 0; index < things_.size(); ++index) {
    const ThingState* state = world.thing(things_[index].form->id);
    if (state != nullptr && state->thing != things_[index].form) state = nullptr;
    Packer entry;
    entry.put_count(index);
    entry.put(static_cast<std::uint8_t>(state != nullptr));
    if (state != nullptr) entry.put_frame(state->pose);
    if (entry.bytes == things_[index].bytes) continue;
    changes.bytes += things_[index].bytes = entry.bytes;
    ++change_count;
  }
  Packer frame;
  frame.put(static_cast<std::uint32_t>(world.tick));
  frame.put_count(change_count);
  frame.bytes += changes.bytes;
  for (const PersonState& state : world.people) frame.put_person(state);
  frame.put_count(world.dented.size());
  for (const Dented& dented : world.dented) {
    const auto written =
        std::ranges::find(things_, world.thing(dented.thing)->thing, &Written::form);
    frame.put_count(written - things_.begin());
    frame.put_dents(dented);
  }

  Packer block;
  block.put_block(frame.bytes);
  return block.bytes;
}

PoseReader::PoseReader(const std::filesystem::path& file, const ThingForms& forms)
    : file_(file.string()) {
  if (!std::filesystem::is_regular_file(file)) throw InputError({file_}, "no such file");
  stream_.open(file, std::ios::binary);
  std::string start(magic.size() + sizeof format, '\0');
  stream_.read(start.data(), std::ssize(start));
  if (!start.starts_with(magic)) throw InputError({file_}, "not a file of poses");
  format_ = Unpacker(start.substr(magic.size()), file_).take<std::uint32_t>();
  if (format_ < 1 || format_ > format) {
    throw InputError({file_},
                     fmt::format("format {}, but this program reads 1 to {}", format_, format));
  }
  std::string block;
  if (!read_block(block)) throw InputError({file_}, "the file ends within its header");
  Unpacker header(block, file_);
  things_ = forms_named(header.take_names(), forms);
  people_ = header.take_names();
}

bool PoseReader::next(Snapshot& world) {
  std::string block;
  if (!read_block(block)) return false;
  Unpacker frame(block, file_);
  const Tick tick = frame.take<std::uint32_t>();
  frame.require(tick >= world.tick && tick <= world.tick + ticks_per_second);
  world.tick = tick;
  for (auto count = frame.take<std::uint32_t>(); count > 0; --count) {
    take_thing(frame, things_, world);
  }
  for (const std::string& name : people_) {
    const auto found = std::ranges::find_if(
        world.people, [&](const PersonState& state) { return state.person->name == name; });
    PersonState not_in_scene;
    frame.take_person(found == world.people.end() ? not_in_scene : *found, format_);
  }
  world.dented.clear();
  for (auto count = frame.take<std::uint32_t>(); count > 0; --count) {
    take_dented(frame, things_, world);
  }
  return true;
}

bool PoseReader::read_block(std::string& block) {
  std::array<char, sizeof(std::uint32_t)> size_bytes{};
  if (!stream_.read(size_bytes.data(), size_bytes.size())) return false;
  const auto size = std::bit_cast<std::uint32_t>(size_bytes);
  if (size > largest_block) throw InputError({file_}, "the file is damaged");
  block.resize(size);
  return size > 0 && stream_.read(block.data(), size).good();
}

}  // namespace umwelt
