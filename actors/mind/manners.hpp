#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Where to look to meet someone's eyes.
Vec3 face_of(const Track& person);
/// Where to look at a person or a thing.
Vec3 focus_of(const Track& track);
/// If a gaze is on a face that is in sight, turned to her and near enough for their eyes to meet.
std::optional<float> distance_to_face_at(const Belief& belief, const std::optional<Vec3>& gaze);

/// Whether the last glances showed it.
bool is_in_sight(const Belief& belief, const Track& track);
bool faces_her(const Belief& belief, const Track& person);
/// Whether, of all whom she knows to be about, she is the one that the person's face or arm is most
/// toward. With no direction to go by, the nearest is.
bool singles_her_out(const Belief& belief, const Track& person,
                     const std::optional<Vec3>& direction);
/// Whether none of the fixtures that she knows stands between her eyes and the point.
bool has_clear_line_to(const Belief& belief, const Vec3& point);
/// Whether the sound's bearing is about that way.
bool comes_from(const Heard& heard, const Vec3& direction);
/// Whether it is only the step of someone in sight, or the knock of something in her own hand.
bool is_explained(const Belief& belief, const Heard& heard);

/// The sounds that she has heard since that tick, the oldest first.
inline auto sounds_after(const Belief& belief, Tick tick) {
  const pooled::Deque<Heard>& sounds = belief.sounds();
  return std::ranges::subrange(std::ranges::upper_bound(sounds, tick, {}, &Heard::tick),
                               sounds.end());
}

/// Whether it asks nothing of her hands, and nothing of her feet but a walk, and so can be held up.
bool is_plain(const Intent& intent);
/// Whether it does not ask for that either, nor for much of her attention.
bool is_at_leisure(const Intent& intent);

/// Stand at ease, and attend to whoever is nearest.
Intent at_ease(const Me& me);

}  // namespace umwelt
