#include "sim/records/poses_file.hpp"

#include <fmt/format.h>

#include <bit>
#include <map>

#include "sim/records/throng_frames.hpp"

namespace umwelt {
namespace {

static_assert(joint_count == 54 && morph_count == 32, "Another body needs another format");

constexpr std::string_view magic = "UMWPOSES";
constexpr std::uint32_t format = 1;
constexpr std::uint32_t largest_block = 1U << 26U;

Tick take_tick(Unpacker& frame, Tick before) {
  const Tick tick = frame.take<std::uint32_t>();
  frame.require(tick >= before && tick <= before + ticks_per_second);
  return tick;
}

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
  throngs_ = std::make_shared<ThrongEncoder>();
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
  for (const PersonState& state : world.people) {
    if (!is_member(state.person->id)) frame.put_person(state);
  }
  frame.put_count(world.dented.size());
  for (const Dented& dented : world.dented) {
    const auto written =
        std::ranges::find(things_, world.thing(dented.thing)->thing, &Written::form);
    frame.put_count(written - things_.begin());
    frame.put_dents(dented);
  }
  throngs_->put(world, frame);

  Packer block;
  block.put_block(frame.bytes);
  return block.bytes;
}

PoseReader::PoseReader(const std::filesystem::path& file, const ThingForms& forms)
    : file_(file.string()), throngs_(std::make_shared<ThrongDecoder>()) {
  if (!std::filesystem::is_regular_file(file)) throw InputError({file_}, "no such file");
  stream_.open(file, std::ios::binary);
  std::string start(magic.size() + sizeof format, '\0');
  stream_.read(start.data(), std::ssize(start));
  if (!start.starts_with(magic)) throw InputError({file_}, "not a file of poses");
  const auto found = Unpacker(start.substr(magic.size()), file_).take<std::uint32_t>();
  if (found != format)
    throw InputError({file_}, fmt::format("format {}, but this program reads {}", found, format));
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
  world.tick = take_tick(frame, world.tick);
  for (auto count = frame.take<std::uint32_t>(); count > 0; --count) {
    take_thing(frame, things_, world);
  }
  for (const std::string& name : people_) {
    const auto found = std::ranges::find_if(
        world.people, [&](const PersonState& state) { return state.person->name == name; });
    PersonState not_in_scene;
    frame.take_person(found == world.people.end() ? not_in_scene : *found);
  }
  world.dented.clear();
  for (auto count = frame.take<std::uint32_t>(); count > 0; --count) {
    take_dented(frame, things_, world);
  }
  throngs_->take(frame, world);
  return true;
}

Tick PoseReader::skip_to_end() {
  Tick last = 0;
  for (std::string block; read_block(block);) {
    Unpacker frame(block, file_);
    last = take_tick(frame, last);
  }
  return last;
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
