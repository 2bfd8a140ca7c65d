#include "sim/records/run_writer.hpp"

#include <fmt/format.h>

#include "sim/records/event_lines.hpp"
#include "sim/records/input_log.hpp"
#include "sim/records/tables.hpp"
#include "sim/records/user_csv.hpp"
#include "sim/timeline.hpp"

namespace umwelt {
namespace {

constexpr float poses_rate_hz = 30;
constexpr float flush_rate_hz = 10;

std::filesystem::path claimed(const std::filesystem::path& folder) {
  claim_folder(folder, run_file::all);
  return folder;
}

}  // namespace

RunWriter::RunWriter(const std::filesystem::path& folder, const Simulation& simulation,
                     std::string_view source) try
    : folder_(claimed(folder)),
      reserve_(folder),
      scene_(folder / run_file::scene, simulation.scene().as_run),
      user_(folder / run_file::user, user_csv_header()),
      inputs_(folder / run_file::inputs, inputs_header(source)),
      poses_(folder / run_file::poses,
             encoder_.header(all_forms(simulation.scene()), simulation.snapshot())),
      tracks_(folder / run_file::tracks, tracks_header),
      beliefs_(folder / run_file::beliefs, beliefs_header),
      events_(folder / run_file::events, "") {
  constexpr float most_s = 0.8f;
  for (const ActorSetup& actor : simulation.scene().actors)
    longest_wait_ = std::max(longest_wait_, ticks_in(std::min(actor.reaction_s, most_s)));
  if (simulation.scene().crowds)
    trajectories_.emplace(folder / run_file::trajectories, TrajectoryLines::header());
  record_state(simulation);
} catch (const std::system_error&) {
  // Nothing has been recorded, and the remains would stand in the way of the next try.
  std::error_code ignored;
  for (const char* name : run_file::all) std::filesystem::remove(folder / name, ignored);
}

void RunWriter::record(const Input& input, const Simulation& simulation,
                       std::span<const Event> events) {
  if (has_given_up_) throw std::runtime_error(folder_.string() + " takes no more of the run");
  const Tick tick = simulation.snapshot().tick;
  if (simulation.scene().user) user_.append(user_csv_row({seconds_at(tick), input.tracking}));
  if (input.recentred) inputs_.append(recentred_line(tick));
  if (input.play_area_m) inputs_.append(play_area_line(tick, *input.play_area_m));
  if (!input.said.empty()) inputs_.append(said_line(tick, input.said));
  if (input.strokes) inputs_.append(strokes_lines(tick, *input.strokes));
  if (input.orders) {
    for (const Order& order : input.orders->list) inputs_.append(order_line(tick, order));
  }
  if (input.microphone_db != microphone_db_) {
    microphone_db_ = input.microphone_db;
    inputs_.append(microphone_line(tick, microphone_db_));
  }
  for (const Event& event : events) waiting_.emplace(event.tick, event_line(event));
  const std::size_t waited = waiting_.size();
  write_events(tick - longest_wait_);
  record_state(simulation);
  if (waiting_.size() < waited || is_sampled(tick, flush_rate_hz)) {
    try {
      flush();
    } catch (const std::system_error& error) {
      give_up(error);
    }
  }
}

void RunWriter::save(const Summary& summary) {
  if (has_given_up_) return;
  try {
    flush();
    replace_file(folder_ / run_file::summary, summary_text(summary));
  } catch (const std::system_error& error) {
    give_up(error);
  }
  saved_ = summary;
}

void RunWriter::give_up(const std::system_error& error) {
  has_given_up_ = true;
  reserve_.release();
  if (saved_.ended.empty()) throw error;
  saved_.ended = is_disk_full(error.code()) ? "disk_full" : "error";
  try {
    replace_file(folder_ / run_file::summary, summary_text(saved_));
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the last one stands.
  }
  throw std::system_error(
      error.code(), fmt::format("the run is kept up to {:.0f} s, but {} takes no more",
                                std::floor(seconds_at(saved_.reached.tick)), folder_.string()));
}

void RunWriter::record_end(const Simulation& simulation) {
  const Snapshot& world = simulation.snapshot();
  if (!is_sampled(world.tick, poses_rate_hz)) poses_.append(encoder_.frame(world));
  write_events(world.tick);
}

void RunWriter::write_events(Tick until) {
  for (; !waiting_.empty() && waiting_.begin()->first <= until; waiting_.erase(waiting_.begin()))
    events_.append(waiting_.begin()->second);
}

void RunWriter::record_state(const Simulation& simulation) {
  const Snapshot& world = simulation.snapshot();
  const Scene& scene = simulation.scene();
  if (is_sampled(world.tick, poses_rate_hz)) poses_.append(encoder_.frame(world));
  if (trajectories_) trajectories_->append(trajectory_lines_.of(world));
  if (!is_sampled(world.tick, scene.record.rate_hz)) return;
  tracks_.append(tracks_rows(world, scene.record.joints));
  for (std::size_t actor = 0; actor < scene.actors.size(); ++actor) {
    beliefs_.append(beliefs_rows(world.tick, scene.actors[actor].name, simulation.beliefs(actor)));
  }
}

void RunWriter::flush() {
  // Causes before effects: whatever a crash leaves of the later files, the earlier can replay.
  for (GrowingFile* file : {&inputs_, &user_, &poses_, &tracks_, &beliefs_, &events_}) {
    file->flush();
  }
  if (trajectories_) trajectories_->flush();
}

}  // namespace umwelt
