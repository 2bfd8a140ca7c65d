#include "sim/records/playback.hpp"

#include "sim/timeline.hpp"

namespace umwelt {

Playback::Playback(const Scene& scene, const std::filesystem::path& poses,
                   std::optional<Tick> length)
    : reader_(poses, all_forms(scene)), length_(length), later_(Simulation(scene, 1).snapshot()) {
  reader_.next(later_);
  now_ = later_;
  read_ahead();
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
  if (tick == later_.tick) read_ahead();
}

void Playback::read_ahead() {
  earlier_ = later_;
  reader_.next(later_);
}

}  // namespace umwelt
