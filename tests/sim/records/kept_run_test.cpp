// All that is asked here is in the kept folder itself, so it holds however the simulation changes.
#include <fmt/format.h>

#include "assets/user_file.hpp"
#include "core/strokes.hpp"
#include "sim/orders.hpp"
#include "sim/records/csv.hpp"
#include "sim/records/files.hpp"
#include "sim/records/input_log.hpp"
#include "sim/records/playback.hpp"
#include "sim/records/recording.hpp"
#include "sim/records/tables.hpp"
#include "sim/scene/scene_file.hpp"
#include "tests/support/catch.hpp"
#include "world/crowd_view.hpp"
#include "world/smoke.hpp"
#include "world/speaking.hpp"

using namespace umwelt;

namespace {

const std::filesystem::path kept = std::filesystem::path(UMWELT_KEPT) / "run_1";
constexpr Tick kept_length = 54;

/// Rows of tracks.csv, by their time and name.
std::map<std::string, Transform> frames_in(std::string_view rows) {
  std::map<std::string, Transform> frames;
  Lines lines(rows);
  while (const auto line = lines.next()) {
    const std::vector<std::string_view> fields = split_fields(*line, ',');
    if (fields[0] == "t") continue;
    const auto at = [&](int column) { return std::stof(std::string(fields[column])); };
    frames[fmt::format("{} {}", fields[0], fields[1])] = {
        Vec3(at(2), at(3), at(4)), Quat(at(8), at(5), at(6), at(7)).normalized()};
  }
  return frames;
}

}  // namespace

TEST_CASE("The kept run of format 1 plays as its own tracks say that it went") {
  const Scene scene = load_scene((kept / run_file::scene).string());
  CHECK(changed_files(kept / run_file::scene).empty());
  Playback playback(scene, kept / run_file::poses);
  std::string rows = tracks_rows(playback.snapshot(), true);
  while (!playback.is_over()) {
    playback.step({});
    rows += tracks_rows(playback.snapshot(), true);
  }
  CHECK(playback.snapshot().tick == kept_length);

  const auto played = frames_in(rows);
  const auto recorded = frames_in(read_user_text(kept / run_file::tracks));
  CHECK(recorded.size() > 400);
  for (const auto& [row, frame] : recorded) {
    CAPTURE(row);
    REQUIRE(played.contains(row));
    REQUIRE((played.at(row).position - frame.position).norm() < 0.002f);
    REQUIRE(played.at(row).rotation.angularDistance(frame.rotation) < 0.01f);
  }

  const Snapshot& last = playback.snapshot();
  CHECK(last.thing("crate") == nullptr);
  CHECK(last.thing("block")->thing->shape->bounds().sizes().x() == Approx(0.2));
  CHECK(last.dented.size() == 1);
  CHECK(last.crowd->strokes->added.size() == 1);
  CHECK(std::ranges::max(last.smoke->extinction_per_m) > 0);
  REQUIRE(last.user()->speaking);
  CHECK(last.user()->speaking->text == "Hello, Ada.");
}

TEST_CASE("The kept run of format 1 gives every kind of input in its tick") {
  const Recording recording = read_recording(kept);
  REQUIRE(recording.checkpoint);
  CHECK(recording.checkpoint->tick == kept_length);
  CHECK(recording.length() == kept_length);
  const InputLog& log = recording.log;
  CHECK(log.recentred == std::vector<Tick>{1});
  CHECK(log.play_area_m.at(2) == Vec2(2, 3));
  CHECK(log.microphone_db.at(3) == 55);
  CHECK(log.said.at(4) == "Hello, Ada.");
  CHECK(log.strokes.at(5)->wipe);
  CHECK(log.strokes.at(5)->added.at(0).points.size() == 2);
  CHECK(log.orders.at(6)->list.at(0).actor == "ada");
}
