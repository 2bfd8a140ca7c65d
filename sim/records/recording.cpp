#include "sim/records/recording.hpp"

#include <fmt/format.h>

#include <set>

#include "assets/user_file.hpp"
#include "core/error.hpp"
#include "sim/orders.hpp"
#include "sim/records/files.hpp"
#include "sim/records/poses_file.hpp"
#include "sim/records/user_csv.hpp"
#include "sim/user/stand_in.hpp"

namespace umwelt {
namespace {

constexpr std::size_t largest_json_mb = 16;
/// About two hours of an outside mind that changes its intent in every tick.
constexpr std::size_t largest_inputs_mb = 128;

std::vector<Tracking> read_tracking(const std::filesystem::path& file) {
  const std::string text = read_user_text(file, largest_user_csv_mb);
  // A line that has no end may have lost the last digits of its last number.
  const std::string_view whole_lines(text.data(), text.rfind('\n') + 1);
  std::vector<Tracking> tracking;
  if (user_csv_header().starts_with(text)) return tracking;
  for (const TrackingSample& sample : parse_user_csv(whole_lines, file.string())) {
    const Tick due = std::ssize(tracking) + 1;
    if (std::abs(sample.time_s - seconds_at(due)) > tick_s / 2) {
      throw InputError({file.string(), static_cast<int>(due) + 1},
                       fmt::format("t is {}, where a row for each tick would have {:.6f}",
                                   sample.time_s, seconds_at(due)));
    }
    tracking.push_back(sample.tracking);
  }
  return tracking;
}

class ReplayedUser : public InputSource {
 public:
  ReplayedUser(Recording recording, const Scene& scene, const Snapshot& world)
      : source_(std::move(recording.log.source)),
        tracking_(std::move(recording.tracking)),
        recentred_(recording.log.recentred.begin(), recording.log.recentred.end()),
        microphone_db_(std::move(recording.log.microphone_db)),
        said_(std::move(recording.log.said)),
        play_area_m_(std::move(recording.log.play_area_m)),
        orders_(std::move(recording.log.orders)),
        strokes_(std::move(recording.log.strokes)) {
    for (const auto& [tick, orders] : orders_) check_orders(*orders, scene);
    if (scene.user && source_ == stand_in_source) narrator_.emplace(*scene.user, world);
  }

  Input next(const Snapshot& world) override {
    if (narrator_) narrator_->step(world);
    const auto given = orders_.find(world.tick + 1);
    const std::shared_ptr<const Orders> orders = given == orders_.end() ? nullptr : given->second;
    const auto drawn = strokes_.find(world.tick + 1);
    const std::shared_ptr<const Strokes> strokes =
        drawn == strokes_.end() ? nullptr : drawn->second;
    if (tracking_.empty()) return {.orders = orders, .strokes = strokes};
    const auto row = std::min(static_cast<std::size_t>(world.tick), tracking_.size() - 1);
    const auto later = microphone_db_.upper_bound(world.tick + 1);
    const bool is_silent = later == microphone_db_.begin() || world.tick >= length();
    const auto area = play_area_m_.find(world.tick + 1);
    const auto said = said_.find(world.tick + 1);
    return {tracking_[row],
            recentred_.contains(world.tick + 1),
            is_silent ? 0 : std::prev(later)->second,
            area == play_area_m_.end() ? std::nullopt : std::optional(area->second),
            orders,
            said == said_.end() ? "" : said->second,
            strokes};
  }
  [[nodiscard]] std::string_view name() const override { return source_; }
  [[nodiscard]] Tick length() const override { return std::ssize(tracking_); }
  [[nodiscard]] const StandIn* stand_in() const override {
    return narrator_ ? &*narrator_ : nullptr;
  }

 private:
  std::string source_;
  std::vector<Tracking> tracking_;
  std::set<Tick> recentred_;
  std::map<Tick, float> microphone_db_;
  std::map<Tick, std::string> said_;
  std::map<Tick, Vec2> play_area_m_;
  std::map<Tick, std::shared_ptr<const Orders>> orders_;
  std::map<Tick, std::shared_ptr<Strokes>> strokes_;
  /// Moves nothing: it sees the same world as before, and so tells of its tasks as it did then.
  std::optional<StandIn> narrator_;
};

}  // namespace

std::optional<Checkpoint> read_checkpoint(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / run_file::summary;
  if (!std::filesystem::exists(file)) return std::nullopt;
  const std::string text = read_user_text(file, largest_json_mb);
  if (is_cut_short(text)) return std::nullopt;
  return parse_checkpoint(text, file.string());
}

Recording read_recording(const std::filesystem::path& folder) {
  const std::filesystem::path inputs = folder / run_file::inputs;
  Recording recording{parse_input_log(read_user_text(inputs, largest_inputs_mb), inputs.string()),
                      read_tracking(folder / run_file::user)};
  recording.checkpoint = read_checkpoint(folder);
  if (recording.checkpoint) {
    recording.untracked_length = recording.checkpoint->tick;
  } else if (recording.tracking.empty()) {
    recording.untracked_length = PoseReader(folder / run_file::poses, {}).skip_to_end();
  }
  return recording;
}

std::unique_ptr<InputSource> replayed_user(Recording recording, const Scene& scene,
                                           const Snapshot& world) {
  return std::make_unique<ReplayedUser>(std::move(recording), scene, world);
}

}  // namespace umwelt
