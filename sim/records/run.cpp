#include "sim/records/run.hpp"

#include "core/valid_input.hpp"
#include "sim/records/build.hpp"
#include "sim/scene/sounds.hpp"
#include "sim/timeline.hpp"
#include "sim/user/stand_in.hpp"
#include "world/crowd_view.hpp"

namespace umwelt {
namespace {

constexpr Tick longest_unbounded_run = Tick{120} * ticks_per_second;

}  // namespace

Run::Run(Simulation simulation, std::unique_ptr<InputSource> user, RunPlan plan)
    : simulation_(std::move(simulation)), user_(std::move(user)), plan_(std::move(plan)) {
  note_checkpoint();
  if (plan_.folder.empty()) return;
  writer_.emplace(plan_.folder, simulation_, user_ ? user_->name() : plan_.live_source);
  writer_->save(summary());
}

bool Run::is_over() const {
  const Tick now = snapshot().tick;
  if (plan_.length) return now >= *plan_.length;
  if (!user_) return false;
  if (now >= longest_unbounded_run) return true;
  const CrowdView* crowd = snapshot().crowd.get();
  if (crowd != nullptr && crowd->will_empty) return false;
  if (const std::vector<TaskOutcome> listed = tasks(); !listed.empty()) {
    return std::ranges::none_of(
        listed, [](const TaskOutcome& task) { return task.state == TaskState::unfinished; });
  }
  if (crowd != nullptr && crowd->goes_on) return false;
  // With nothing to do, it lets the user's motion play out and the timeline's changes settle.
  const Scene& scene = simulation_.scene();
  const Tick last_change = std::max(end_of(scene.timeline), scene.sound ? scene.sound->over_at : 0);
  return now >= std::max(user_->length(), last_change + ticks_per_second);
}

void Run::step(const Input& live) {
  Input input = user_ ? user_->next(snapshot()) : live;
  if (live.orders) input.orders = live.orders;
  if (!live.said.empty()) input.said = live.said;
  if (live.strokes) input.strokes = live.strokes;
  input = valid_part_of(std::move(input));  // As it is recorded.
  simulation_.step(input);
  note_checkpoint();
  if (!writer_) return;

  std::vector<Event> events;
  if (stand_in() != nullptr)
    events.assign(stand_in()->events().begin(), stand_in()->events().end());
  events.insert(events.end(), simulation_.events().begin(), simulation_.events().end());
  writer_->record(input, simulation_, events);
  if (snapshot().tick % ticks_per_second == 0) save();
}

void Run::save() {
  if (writer_) writer_->save(summary());
}

void Run::end(std::string_view how) {
  if (ended_) return;
  ended_ = how;
  if (writer_) writer_->record_end(simulation_);
  save();
}

Summary Run::summary() const {
  Summary summary{{snapshot().tick, simulation_.hash(), std::string(build_identity())},
                  simulation_.scene().seed,
                  ended_.value_or("unfinished"),
                  tasks()};
  for (const ActorSetup& actor : simulation_.scene().actors) {
    if (actor.senses.omniscient) summary.omniscient.push_back(actor.name);
  }
  return summary;
}

std::vector<TaskOutcome> Run::tasks() const {
  std::vector<TaskOutcome> all(simulation_.outcomes().begin(), simulation_.outcomes().end());
  if (stand_in() != nullptr) {
    all.insert(all.end(), stand_in()->outcomes().begin(), stand_in()->outcomes().end());
  }
  return all;
}

void Run::note_checkpoint() {
  if (plan_.expected && plan_.expected->tick == snapshot().tick) checked_hash_ = simulation_.hash();
}

}  // namespace umwelt
