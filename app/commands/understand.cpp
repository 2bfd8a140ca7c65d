#include "app/commands/understand.hpp"

#include <fmt/format.h>

#include "app/options.hpp"
#include "assets/sound_file.hpp"
#include "core/error.hpp"
#include "sim/records/json_string.hpp"
#include "sim/spoken_requests.hpp"

namespace umwelt {

int understand_command(const std::string& scene, const std::vector<std::string>& files,
                       const SceneOptions& options) {
  Transcriber transcriber(spoken_requests(load_scene(scene, options)));
  for (const std::string& file : files) {
    const SoundFile sound = read_sound_file(file);
    if (static_cast<float>(sound.samples.size()) > Transcriber::longest_s * sound.rate_hz)
      throw InputError({file}, fmt::format("a request lasts at most {} s", Transcriber::longest_s));
    const Transcript heard = transcriber.transcribe(sound.samples, sound.rate_hz);
    fmt::print("{{\"file\":{},\"said\":{},\"nearest\":{},\"doubt\":{:.1f}}}\n", json_string(file),
               heard.is_accepted() ? json_string(heard.nearest) : "null",
               json_string(heard.nearest), heard.doubt);
  }
  return exit_code::ran;
}

}  // namespace umwelt
