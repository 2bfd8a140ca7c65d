#pragma once
#include <fmt/format.h>

#include <functional>

#include "actors/mind/talk/phrases.hpp"
#include "audio/acoustics/waveform.hpp"
#include "audio/speech/utterance.hpp"
#include "core/random.hpp"
#include "sim/scene/scene_file.hpp"
#include "sim/spoken_requests.hpp"

namespace umwelt::test {

/// The names of a scene, and sentences that are no requests in it.
struct RequestSet {
  std::vector<std::string> things;
  std::vector<std::string> places;
  std::vector<std::string> unrelated;

  [[nodiscard]] Phrasebook phrasebook() const {
    std::string scene = "actors: [{name: ada, at: [0, 0, 5]}]\nthings:\n";
    for (const std::string& name : things)
      scene += fmt::format("  - {{name: {}, sphere: 0.1, mass: 1, at: [0, 1, 0]}}\n", name);
    for (const std::string& name : places)
      scene += fmt::format("  - {{name: {}, box: [1, 1, 1], at: [3, 1, 0]}}\n", name);
    return spoken_requests(parse_scene(scene));
  }

  /// The patterns take turns.
  [[nodiscard]] std::string request(std::size_t trial, Random& random) const {
    std::string text(request_phrases()[trial % request_phrases().size()].pattern);
    for (const auto& [slot, names] : {std::pair("{thing}", &things), {"{place}", &places}}) {
      if (const std::size_t at = text.find(slot); at != std::string::npos)
        text.replace(at, 7, spoken_name((*names)[random.next() % names->size()]));
    }
    return text;
  }
};

/// What `Transcript::most_doubt` was chosen on.
inline RequestSet requests_for_tuning() {
  return {{"cup", "book", "apple", "red_pen", "bottle", "keys"},
          {"desk", "bench", "basket", "kitchen_counter", "bed"},
          {"nice weather today",
           "the train leaves at seven",
           "my brother lives in spain",
           "what time is it",
           "i like green tea",
           "turn on the light",
           "open the window",
           "this soup is too salty",
           "who won the game",
           "we should paint the fence",
           "yes",
           "never",
           "wonderful",
           "the cat is asleep",
           "bring me the newspaper",
           "where is the station",
           "can you sing",
           "it rained all night",
           "take off your coat",
           "one two three",
           "she sells old records",
           "look at that bird",
           "good luck",
           "i forgot my password",
           "go to sleep",
           "tomorrow perhaps",
           "that was close",
           "how much does it cost",
           "the meeting ran late",
           "water"}};
}

/// What is scored. It shares no name and no unrelated sentence with the other.
inline RequestSet requests_for_scoring() {
  return {{"mug", "ball", "banana", "blue_dice", "mustard_jar", "plate", "zorbo", "spoon"},
          {"table", "sofa", "shelf", "box", "armchair", "cupboard"},
          {"the river froze in january",
           "my phone needs charging",
           "please close the door",
           "do you like jazz",
           "i am going to the shops",
           "seven times eight",
           "what a lovely garden",
           "the bus was late again",
           "call my sister",
           "is it going to snow",
           "coffee",
           "maybe",
           "excellent",
           "not now",
           "the dog is in the garden",
           "give me a minute",
           "where is my passport",
           "have you eaten yet",
           "put the kettle on",
           "follow the road",
           "she plays the violin",
           "we moved here last year",
           "turn left at the church",
           "these shoes are too tight",
           "happy birthday",
           "i need a holiday",
           "tell me a story",
           "the printer is out of paper",
           "who is that man",
           "come on you reds",
           "prices went up in march",
           "elephants have long memories",
           "switch off the radio",
           "it is half past nine",
           "be careful",
           "that sounds expensive",
           "let us begin",
           "my knee hurts",
           "how old is the castle",
           "they never answered"}};
}

using Pronouncer = std::function<Waveform(const std::string& text, Random& random)>;

/// Any of the three, at another pitch, pace and timbre each time.
inline Waveform in_a_flite_voice(const std::string& text, Random& random) {
  const VoiceSetup voice{static_cast<BaseVoice>(random.next() % 3), random.uniform(0.85f, 1.2f),
                         random.uniform(0.85f, 1.2f), random.uniform(0.95f, 1.06f)};
  Waveform sound = sound_of(*utter(text, voice));
  sound.samples.resize(sound.samples.size() + static_cast<std::size_t>(0.25f * sound.rate_hz));
  return sound;
}

struct RequestTrials {
  struct Trial {
    std::string text;
    Transcript heard;

    [[nodiscard]] bool is_right() const { return heard.is_accepted() && heard.nearest == text; }
  };
  std::vector<Trial> requests;
  std::vector<Trial> unrelated;

  [[nodiscard]] long right() const { return std::ranges::count_if(requests, &Trial::is_right); }
  [[nodiscard]] long rejected() const {
    return std::ranges::count_if(unrelated,
                                 [](const Trial& one) { return !one.heard.is_accepted(); });
  }
};

/// So many rounds of each pattern and each unrelated sentence.
inline RequestTrials try_requests(const RequestSet& set, const Pronouncer& pronounce,
                                  std::size_t rounds) {
  Transcriber transcriber(set.phrasebook());
  Random random(1);
  const auto trial = [&](const std::string& text) {
    const Waveform sound = pronounce(text, random);
    return RequestTrials::Trial{text, transcriber.transcribe(sound.samples, sound.rate_hz)};
  };
  RequestTrials trials;
  for (std::size_t i = 0; i < rounds * request_phrases().size(); ++i)
    trials.requests.push_back(trial(set.request(i, random)));
  for (std::size_t i = 0; i < rounds * set.unrelated.size(); ++i)
    trials.unrelated.push_back(trial(set.unrelated[i % set.unrelated.size()]));
  return trials;
}

}  // namespace umwelt::test
