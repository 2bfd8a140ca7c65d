#include "sim/sound_stage.hpp"

#include "audio/acoustics/synthesis.hpp"
#include "sim/scene/sounds.hpp"

namespace umwelt {

SoundStage::SoundStage(const Scene& scene, const Snapshot& world)
    : setup_(scene.sound ? scene.sound
                         : std::make_shared<SoundSetup>(SoundSetup{usual_background_db})),
      soundscape_(world, setup_->background_db) {
  for (const SoundCue& cue : setup_->cues) to_come_.emplace(cue.tick, &cue);
}

void SoundStage::answer(EntityId button, Tick now) {
  for (auto [entry, end] = setup_->responses.equal_range(button); entry != end; ++entry)
    to_come_.emplace(now + entry->second.tick, &entry->second);
}

void SoundStage::step(const Input& input, Snapshot& world) {
  play_cues(world);
  play_voice(input.microphone_db, world);
  soundscape_.update(world);
}

void SoundStage::play_cues(Snapshot& world) {
  while (!to_come_.empty() && to_come_.begin()->first <= world.tick) {
    const SoundCue& cue = *to_come_.extract(to_come_.begin()).mapped();
    Sound sound = cue.sound;
    if (sound.follows) {
      const PersonState* person = world.person(cue.on);
      const ThingState* thing = world.thing(cue.on);
      if (person == nullptr && thing == nullptr) continue;
      sound.source = person != nullptr ? person->person->id : thing->thing->id;
    }
    world.sounds.push_back(std::move(sound));
  }
}

/// Talk is one short sound after another. A shout does not wait for the last to end.
void SoundStage::play_voice(float level_db, Snapshot& world) {
  constexpr float shout_db = 6;
  const PersonState* user = world.user();
  if (user == nullptr || user->speaking || level_db <= 0) return;
  if (world.tick < voice_ends_ && level_db < voice_db_ + shout_db) return;
  voice_ends_ = world.tick + ticks_in(synthesised(SoundKind::voice)->seconds());
  voice_db_ = level_db;
  world.sounds.push_back({.kind = SoundKind::voice,
                          .source = user->person->id,
                          .level_db = level_db,
                          .follows = true});
}

}  // namespace umwelt
