#include "app/sound/live_sound.hpp"

#include "audio/output/mixer.hpp"

namespace umwelt {

LiveSound::LiveSound() : mixer_(speakers_.is_open() ? std::make_unique<Mixer>() : nullptr) {}
LiveSound::~LiveSound() = default;

void LiveSound::start_afresh() { mixer_.reset(); }

void LiveSound::play(const Show& show) {
  const Simulation* simulation = show.simulation();
  if (!speakers_.is_open() || !head_ || simulation == nullptr) return;
  if (!mixer_) mixer_ = std::make_unique<Mixer>();
  mixer_->use_for(show.is_live() ? Mixer::Use::player : Mixer::Use::onlooker);
  // A picture's viewpoint moves once a frame; a live user's body moves at each tick.
  const PersonState* user = show.is_live() ? show.snapshot().user() : nullptr;
  const Transform head{user != nullptr ? between_eyes(user->pose).position : head_->position,
                       head_->rotation};
  speakers_.play(mixer_->render(simulation->soundscape(), head, show.snapshot().tick));
  news_.note(speakers_.is_unplugged(), show.snapshot().tick);
}

}  // namespace umwelt
