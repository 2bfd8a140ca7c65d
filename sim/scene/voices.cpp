#include "sim/scene/voices.hpp"

#include <fmt/format.h>

#include "assets/sound_file.hpp"
#include "audio/acoustics/waveform.hpp"
#include "audio/speech/alignment.hpp"
#include "audio/speech/spelling.hpp"
#include "audio/speech/utterance.hpp"
#include "sim/scene/tasks.hpp"

namespace umwelt {

std::string read_text(const Field& field) {
  const std::string& text = field.text();
  if (text.size() > longest_text) {
    field.fail(fmt::format("`{}` has {} bytes, and at most {} are said at once; split it",
                           field.key, text.size(), longest_text));
  }
  const Spelling spelling = spell(text);
  if (spelling.words.empty()) field.fail(fmt::format("`{}` has no word to say", field.key));
  return spelling.written();
}

std::shared_ptr<const Waveform> read_spoken(const Field& file, const Field& text,
                                            Sources& sources) {
  SoundFile sound = read_sound_file(sources.resolve(file));
  const Waveform recording{"speech", std::move(sound.samples), sound.rate_hz};
  if (recording.seconds() > longest_recording_s) {
    file.fail(fmt::format("`{}` lasts {:.0f} s, and a line lasts at most {} s; split it",
                          file.text(), recording.seconds(), longest_recording_s));
  }
  const auto [utterance, is_doubtful] = align(text.text(), recording);
  if (!utterance)
    file.fail(fmt::format("the words of `text` cannot be found in `{}`", file.text()));
  if (is_doubtful) {
    sources.warn(file.origin, fmt::format("`{}` does not sound like its `text` in English, so the "
                                          "lips may not match it",
                                          file.text()));
  }
  return outline_of(utterance);
}

void make_recording_paths_absolute(Field& actor, Sources& sources) {
  for_each_task(actor, "say", [&](Field& say) {
    if (say.kind == Field::Kind::map && say.find("recording") != nullptr)
      say.entry("recording").assign(sources.resolve(say["recording"]).string());
  });
}

std::shared_ptr<const VoiceSetup> read_voice(const Field& field, const ActorSetup& actor) {
  VoiceSetup voice = usual_voice(actor.appearance.figure, actor.name);
  const bool is_name = field.kind == Field::Kind::scalar;
  if (!is_name) field.allow({"name", "pitch", "pace", "timbre"});
  if (const Field* name = is_name ? &field : field.find("name"))
    voice = {static_cast<BaseVoice>(name->choice({"slt", "rms", "awb"}))};
  if (!is_name) {
    voice.pitch = field.number_or("pitch", voice.pitch, {0.5f, 2});
    voice.pace = field.number_or("pace", voice.pace, {0.5f, 2});
    voice.timbre = field.number_or("timbre", voice.timbre, {0.8f, 1.3f});
  }
  return std::make_shared<const VoiceSetup>(voice);
}

}  // namespace umwelt
