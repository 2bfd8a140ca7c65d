#include "sim/speech.hpp"

#include "actors/motion/speech/lips.hpp"
#include "audio/speech/utterance.hpp"
#include "world/speaking.hpp"

namespace umwelt {
namespace {

/// The aroused speak higher, faster and with more range, and the sad the other way about.
VoiceSetup coloured(VoiceSetup voice, const Emotions& felt) {
  using enum Emotion;
  const float glad = std::max({felt[joy], 0.6f * felt[hope], 0.5f * felt[satisfaction]});
  const float sad = std::max(felt[distress], felt[disappointment]);
  const float cross = std::max(felt[anger], 0.5f * felt[reproach]);
  voice.pitch *= 1 + 0.12f * glad + 0.22f * felt[fear] + 0.04f * cross - 0.08f * sad;
  voice.pace *= 1 + 0.06f * glad + 0.18f * felt[fear] + 0.1f * cross - 0.15f * sad;
  voice.liveliness *= 1 + 0.5f * glad + 0.4f * cross - 0.45f * sad;
  return voice;
}

}  // namespace

float level_for(const Line& line, const Vec3& mouth, float din_db) {
  constexpr float comfortable_db = 46;
  constexpr float clear_by_db = 8;
  if (line.level_db) return *line.level_db;
  const float distance_m = line.toward ? std::max((*line.toward - mouth).norm(), 1.0f) : 1.5f;
  const float needed_db =
      std::max(comfortable_db, din_db + clear_by_db) + 20 * std::log10(distance_m);
  return std::round(std::clamp(needed_db, normal_speech_db, shouted_speech_db));
}

Delivery delivery_of(std::shared_ptr<const Line> line, const Person& person,
                     const VoiceSetup* voice, const Emotions& emotions, float level_db) {
  const VoiceSetup own =
      voice != nullptr ? *voice : usual_voice(person.appearance.figure, person.name);
  auto utterance = line->recording ? line->recording : utter(line->text, coloured(own, emotions));
  return {std::move(line), std::move(utterance), level_db};
}

void start_speaking(const Delivery& delivery, PersonState& person, Snapshot& world,
                    std::vector<Event>& events) {
  const auto& [line, utterance, level_db] = delivery;
  person.speaking.reset();
  if (!utterance) return;
  person.speaking = std::make_shared<const Speaking>(
      Speaking{utterance->text, world.tick, world.tick + ticks_in(utterance->seconds()), level_db,
               utterance});
  world.sounds.push_back({.kind = SoundKind::speech,
                          .source = person.person->id,
                          .level_db = level_db,
                          .follows = true,
                          .utterance = utterance});
  events.push_back(
      {world.tick,
       person.person->name,
       "said",
       "speech",
       {{"text", utterance->text}, {"db", level_db}, {"seconds", utterance->seconds()}}});
  if (!line->to.empty()) events.back().details.emplace_back("to", line->to);
}

void start_speaking(const Input& input, Snapshot& world, std::vector<Event>& events) {
  if (input.said.empty() || world.user() == nullptr) return;
  PersonState& user = world.people[static_cast<std::size_t>(world.user() - world.people.data())];
  const float level_db = input.microphone_db > 0 ? input.microphone_db : normal_speech_db;
  start_speaking(delivery_of(std::make_shared<const Line>(Line{input.said}), *user.person, nullptr,
                             {}, level_db),
                 user, world, events);
}

void mouth_words(const PersonState& person, Tick now, Expression& face) {
  if (const auto& speaking = person.speaking)
    add_visemes(
        Lips(*speaking->utterance, speaking->level_db).at(seconds_in(now - speaking->began)), 0,
        face);
}

void finish_speaking(Snapshot& world) {
  for (PersonState& person : world.people) {
    if (person.speaking && (world.tick >= person.speaking->ends || person.balance == Balance::down))
      person.speaking.reset();
  }
}

}  // namespace umwelt
