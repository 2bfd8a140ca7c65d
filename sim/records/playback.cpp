#include "sim/records/playback.hpp"

#include "assets/user_file.hpp"
#include "sim/records/files.hpp"
#include "sim/timeline.hpp"
#include "world/speaking.hpp"

namespace umwelt {

Playback::Playback(const Scene& scene, const std::filesystem::path& poses,
                   std::optional<Tick> length)
    : reader_(poses, all_forms(scene)), length_(length), later_(Simulation(scene, 1).snapshot()) {
  reader_.next(later_);
  now_ = later_;
  read_ahead();
  const std::filesystem::path events = poses.parent_path() / run_file::events;
  if (std::filesystem::is_regular_file(events))
    said_ = parse_said(read_user_text(events), events.string());
}

bool Playback::is_over() const {
  return now_.tick >= std::min(later_.tick, length_.value_or(later_.tick));
}

void Playback::step(const Input& /*live*/) {
  if (now_.tick >= later_.tick) return;
  const Tick tick = now_.tick + 1;
  now_ = mix(
      earlier_, later_,
      static_cast<float>(tick - earlier_.tick) / static_cast<float>(later_.tick - earlier_.tick));
  now_.tick = tick;
  follow_speech();
  if (tick == later_.tick) read_ahead();
}

void Playback::follow_speech() {
  for (; next_said_ < said_.size() && said_[next_said_].tick <= now_.tick; ++next_said_) {
    const auto& [tick, actor, text, level_db, seconds] = said_[next_said_];
    speaking_[actor] =
        std::make_shared<const Speaking>(Speaking{text, tick, tick + ticks_in(seconds), level_db});
  }
  std::erase_if(speaking_, [&](const auto& entry) { return entry.second->ends <= now_.tick; });
  for (PersonState& person : now_.people) {
    const auto found = speaking_.find(person.person->name);
    person.speaking = found == speaking_.end() ? nullptr : found->second;
  }
}

void Playback::read_ahead() {
  earlier_ = later_;
  reader_.next(later_);
}

}  // namespace umwelt
