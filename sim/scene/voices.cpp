#include "sim/scene/voices.hpp"

#include <fmt/format.h>

#include "audio/speech/spelling.hpp"
#include "audio/speech/utterance.hpp"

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
