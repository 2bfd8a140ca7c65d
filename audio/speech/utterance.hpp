#pragma once
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "audio/speech/voice_setup.hpp"

namespace umwelt {

struct Waveform;

/// The silence before the first word. Lips and hands get ready in it, and the samples are made.
constexpr float breath_before_s = 0.4f;
/// In bytes: about twenty seconds of speech. What goes beyond it is not said.
constexpr std::size_t longest_text = 400;
/// A voice from nearer than this is the listener's own.
constexpr float own_voice_m = 0.2f;
/// At one metre, after ANSI S3.5.
constexpr float normal_speech_db = 62;
constexpr float shouted_speech_db = 82;

struct Phoneme {
  std::string name;  ///< In lower-case ARPAbet, with "ax" for the neutral vowel.
  float begin_s = 0;
  float end_s = 0;
  std::size_t word = 0;
  bool stressed = false;  ///< The vowel of a syllable that has stress in its word.
};

struct Word {
  std::string text;  ///< As written, with its punctuation.
  float begin_s = 0;
  float end_s = 0;
  float stress_s = 0;      ///< When its first stressed vowel begins, or else its first sound.
  bool is_content = true;  ///< Not an article, a preposition, an auxiliary or the like.
};

/// Words, and when each of their sounds falls, from the start of the breath before them.
struct Utterance {
  std::string text;
  VoiceSetup voice;
  std::shared_ptr<const Waveform> recording;  ///< Played in the place of the voice, if not null.
  std::vector<Word> words;                    ///< There is at least one.
  std::vector<Phoneme> phonemes;              ///< A pause is a gap between two.

  [[nodiscard]] float seconds() const { return words.back().end_s + 0.06f; }
};

/// Works out the times, and makes no samples. Null if the text has no word in it. It may be called
/// on any number of threads, and takes about half a millisecond for each second of speech.
std::shared_ptr<const Utterance> utter(std::string_view text, const VoiceSetup& voice);
/// Moves the phonemes so that they start after the breath, and gives the words their times.
void time_words(Utterance& utterance);

/// What the simulation knows of its sound: how loud each word is. It has no samples to play.
std::shared_ptr<const Waveform> outline_of(std::shared_ptr<const Utterance> utterance);
/// The sound itself, with a mean square of 1 over its words. It takes thirty times as long as
/// `utter`.
Waveform sound_of(const Utterance& utterance);

}  // namespace umwelt
