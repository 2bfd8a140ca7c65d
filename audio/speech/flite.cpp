#include "audio/speech/flite.hpp"

#include <flite/flite.h>

#include <array>
#include <cstdlib>
#include <limits>
#include <mutex>
#include <stdexcept>
#include <utility>

extern "C" {
#include <flite/cst_cg.h>
cst_voice* register_cmu_us_slt(const char* folder);
cst_voice* register_cmu_us_rms(const char* folder);
cst_voice* register_cmu_us_awb(const char* folder);
}

namespace umwelt::flite {
namespace {

using Synthesis = std::unique_ptr<cst_utterance, decltype(&delete_utterance)>;

/// Once they are registered, flite only reads them.
cst_voice* base_of(const VoiceSetup& voice) {
  static const std::array voices{register_cmu_us_slt(nullptr), register_cmu_us_rms(nullptr),
                                 register_cmu_us_awb(nullptr)};
  return voices[static_cast<std::size_t>(voice.base)];
}

const cst_cg_db& model_of(const VoiceSetup& voice) {
  return *val_cg_db(feat_val(base_of(voice)->features, "cg_db"));
}

/// The result is to be played `timbre` times as fast, so it is made that much slower and lower.
Synthesis synthesise(const std::string& text, const VoiceSetup& voice, const cst_cg_db& model) {
  Synthesis made(new_utterance(), delete_utterance);
  utt_set_input_text(made.get(), text.c_str());
  const float pitch = voice.pitch / voice.timbre;
  feat_set(made->features, "cg_db", cg_db_val(&model));
  feat_set_float(made->features, "duration_stretch", voice.timbre / voice.pace);
  feat_set_float(made->features, "int_f0_target_mean", model.f0_mean * pitch);
  feat_set_float(made->features, "int_f0_target_stddev",
                 model.f0_stddev * pitch * voice.liveliness);
  utt_init(made.get(), base_of(voice));
  if (utt_synth(made.get()) == nullptr) throw std::runtime_error("flite cannot say: " + text);
  return made;
}

/// How many words of the text come before the one that a sound is of.
std::size_t word_of(const cst_item* segment) {
  std::size_t count = 0;
  const cst_item* token = path_to_item(segment, "R:SylStructure.parent.parent.R:Token.parent");
  while (token != nullptr && (token = item_prev(token)) != nullptr) ++count;
  return count;
}

}  // namespace

void pronounce(const std::string& text, Utterance& utterance) {
  // flite has no call that stops at the durations. Given a model whose frames never come due, it
  // predicts them, makes no frame, and so draws nothing from rand().
  cst_cg_db mute = model_of(utterance.voice);
  const float frame_s = std::exchange(mute.frame_advance, std::numeric_limits<float>::quiet_NaN());
  mute.do_mlpg = 0;
  const Synthesis made = synthesise(text, utterance.voice, mute);

  float predicted_s = 0;
  float time_s = 0;
  for (const cst_item* segment = relation_head(utt_relation(made.get(), "Segment"));
       segment != nullptr; segment = item_next(segment)) {
    const float begin_s = time_s;
    // When it does make frames, each of a sound's three states has at least one.
    for (const cst_item* state = item_daughter(item_as(segment, "segstate")); state != nullptr;
         state = item_next(state)) {
      const float end_s = item_feat_float(state, "end");
      time_s +=
          std::max(end_s - std::exchange(predicted_s, end_s), frame_s) / utterance.voice.timbre;
    }
    const auto is = [&](const char* feature, std::string_view value) {
      return ffeature_string(segment, feature) == value;
    };
    if (is("name", "pau")) continue;
    const std::size_t word = std::min(word_of(segment), utterance.words.size() - 1);
    utterance.words[word].is_content = is("R:SylStructure.parent.parent.gpos", "content");
    utterance.phonemes.push_back({item_feat_string(segment, "name"), begin_s, time_s, word,
                                  is("ph_vc", "+") && is("R:SylStructure.parent.stress", "1")});
  }
}

Waveform speak(const std::string& text, const VoiceSetup& voice) {
  // Its hiss comes from rand(). Nothing in a simulation does, and with this lock and seed the same
  // words give the same samples.
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  std::srand(1);  // NOLINT(bugprone-random-generator-seed)
  const Synthesis made = synthesise(text, voice, model_of(voice));
  const cst_wave& wave = *utt_wave(made.get());

  Waveform sound{.name = "speech", .rate_hz = static_cast<float>(wave.sample_rate) * voice.timbre};
  const float pause_s = item_feat_float(relation_head(utt_relation(made.get(), "Segment")), "end");
  const auto skipped =
      std::min(static_cast<int>(pause_s * static_cast<float>(wave.sample_rate)), wave.num_samples);
  sound.samples.resize(static_cast<std::size_t>(breath_before_s * sound.rate_hz));
  for (int i = skipped; i < wave.num_samples; ++i)
    sound.samples.push_back(static_cast<float>(wave.samples[i]) / 32768);
  return sound;
}

}  // namespace umwelt::flite
