#pragma once
#include <vector>

#include "actors/demeanour.hpp"
#include "actors/line.hpp"
#include "core/input.hpp"
#include "sim/event.hpp"
#include "world/snapshot.hpp"

// How lines become sounds.
namespace umwelt {

struct VoiceSetup;

/// A line as it is to come out.
struct Delivery {
  std::shared_ptr<const Line> line;
  std::shared_ptr<const Utterance> utterance;  ///< Null if it has no words.
  float level_db = 0;
};

/// How loud a line is from a mouth there, amid so much noise.
float level_for(const Line& line, const Vec3& mouth, float din_db);
/// In a voice that her emotions colour. A null `voice` is the person's usual one.
Delivery delivery_of(std::shared_ptr<const Line> line, const Person& person,
                     const VoiceSetup* voice, const Emotions& emotions, float level_db);

/// Cuts short what they were saying.
void start_speaking(const Delivery& delivery, PersonState& person, Snapshot& world,
                    std::vector<Event>& events);
/// The user's words, at the level of the microphone if it has one.
void start_speaking(const Input& input, Snapshot& world, std::vector<Event>& events);
/// Moves the lips of someone who has no motion of their own: the user.
void mouth_words(const PersonState& person, Tick now, Expression& face);
/// Silences those whose words have ended, or who have been knocked down.
void finish_speaking(Snapshot& world);

}  // namespace umwelt
