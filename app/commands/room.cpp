#include "app/commands/room.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "app/headset/guide.hpp"
#include "app/news.hpp"
#include "app/posix/signals.hpp"
#include "assets/rooms/outline.hpp"
#include "assets/user_file.hpp"
#include "core/error.hpp"
#include "sim/records/files.hpp"
#include "sim/scene/room_file.hpp"
#include "xr/room/realignment.hpp"
#include "xr/room/room_of_planes.hpp"
#include "xr/room/tracing.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;
using Step = RoomTracing::Step;

void check_source(const RoomSource& source, const Options& options) {
  const bool has_file = !source.file.empty();
  if (!has_file && !source.detect && !source.trace)
    throw InputError({"room"}, "say where the room comes from: a FILE, --detect or --trace");
  if (source.detect && has_file)
    throw InputError({"--detect"}, "it finds the whole room, so it takes no FILE");
  if (options.realign && !has_file) throw InputError({"--realign"}, "name the room's FILE");
}

/// Before anyone has spent minutes on tracing.
void check_destination(const fs::path& file) {
  const std::string extension = extension_of(file);
  if (extension != ".yaml" && extension != ".yml")
    throw InputError({"--out"}, "name a scene file that ends in .yaml");
  claim_file(file);
}

void save(const RealRoom& room, const fs::path& file) {
  save_room_scene(room, file);
  std::map<std::string, int> counts;
  for (const RealRoom::Piece& piece : room.pieces) ++counts[piece.label];
  std::vector<std::string> listed;
  listed.reserve(counts.size());
  for (const auto& [label, count] : counts) listed.push_back(fmt::format("{} {}", count, label));
  if (listed.empty()) listed.emplace_back("no furniture");
  const Vec3 size_m = bounds_of(room).sizes();
  fmt::print("Saved {}: a room within {:.1f} by {:.1f} m, with {}.\n", file.string(), size_m.x(),
             size_m.z(), fmt::join(listed, ", "));
  fmt::print("To have Ada visit it: umwelt run {} --ar{}\n", file.string(),
             room.marks.empty() && Realignment::is_possible(room) ? " --realign" : "");
  if (!Realignment::is_possible(room))
    fmt::print(
        "It has no walls or marks to realign it by: write two points of it as its `marks`.\n");
}

Step first_step(const RoomSource& source) {
  if (source.detect) return Step::detecting;
  if (source.file.empty()) return Step::floor;
  return source.trace ? Step::furniture : Step::marks;
}

/// What is complete is saved however the survey ends.
int survey(const RoomSource& source, RealRoom known, Options options) {
  Runtime runtime;
  fmt::print("Headset: {}.\n", runtime.description());
  if (source.detect && !runtime.detects_planes()) {
    throw std::runtime_error(
        "this runtime or build has no XR_EXT_plane_detection. Use --trace, or name a FILE");
  }
  options.ar = true;
  const UserSetup user;
  const Skeleton skeleton = make_skeleton(user.appearance);
  HeadsetView view(std::move(runtime), user, options);
  Headset& headset = view.headset();
  if (!view.sees_room()) fmt::print("Take care: you will not see what you walk into.\n");
  catch_stop_signals();

  const Transform stage_from_space = headset.scene_from_space();
  if (!source.file.empty()) {
    if (known.marks.empty()) headset.place(Transform{up() * known.floor_y} * stage_from_space);
    if (realign(known, view, skeleton)) throw std::runtime_error("ended early; nothing is saved");
  }
  // The marks of a saved room have just been touched, and serve again.
  std::vector<Vec3> old_marks = known.marks;
  RoomTracing tracing(std::move(known), first_step(source));
  int code = exit_code::ran;
  try {
    guide_through(tracing, view, skeleton, [&] {
      if (tracing.step() == Step::marks) {
        for (const Vec3& mark : std::exchange(old_marks, {})) tracing.touch(mark);
      }
      if (tracing.step() != Step::detecting) return;
      if (const auto planes = headset.detect_planes()) tracing.offer(room_of_planes(*planes));
    });
  } catch (const RuntimeLost& lost) {
    report(lost);
    code = exit_code::fault;
  }
  const std::optional<RealRoom> room = tracing.room();
  if (!room) throw std::runtime_error("ended before the room had walls; nothing is saved");
  if (headset.has_lost_room()) warn("the headset lost its place on the way, so check the room.");
  // It is saved as it lies on the stage now, which may have been recentred meanwhile.
  save(moved(*room, stage_from_space * headset.scene_from_space().inverse()), options.out);
  if (code == exit_code::ran) view.mark_saved();
  return code;
}

}  // namespace

int room_command(const RoomSource& source, const Options& options) {
  check_source(source, options);
  RealRoom room = source.file.empty() ? RealRoom{} : read_room_file(source.file);
  check_destination(options.out);
  if (!source.detect && !source.trace && !options.realign) {
    save(room, options.out);
    return exit_code::ran;
  }
  if (!source.file.empty()) check_realignable(&room, source.file.string());
  try {
    return survey(source, std::move(room), options);
  } catch (const NoHeadset& error) {
    throw std::runtime_error(
        fmt::format("this needs a headset, but {}. {}\nWithout one, 'umwelt room FILE' takes a "
                    "capture or a scan.",
                    error.what(), error.remedy));
  }
}

}  // namespace umwelt
