#include "app/sound/sound_track.hpp"

#include <fmt/format.h>

#include "app/posix/child_process.hpp"
#include "assets/user_file.hpp"

namespace umwelt {

SoundTrack::SoundTrack(const std::filesystem::path& file, const Options& options,
                       std::optional<CameraSetup> camera)
    : view_(options.view),
      camera_(std::move(camera)),
      framing_(static_cast<float>(options.width) / static_cast<float>(options.height)),
      file_(file, sample_rate_hz) {}

void SoundTrack::record(const Simulation& simulation) {
  const Snapshot& world = simulation.snapshot();
  file_.append(mixer_.render(simulation.soundscape(), head_in(world), world.tick));
}

Transform SoundTrack::head_in(const Snapshot& world) {
  const PersonState* person = view_.empty() ? world.user() : world.person(view_);
  if (person != nullptr) return between_eyes(person->pose);
  return (camera_ ? *camera_ : framing_.follow(world)).world_from_eye;
}

bool holds_sound(const std::filesystem::path& video) {
  constexpr std::array kinds{".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi"};
  return std::ranges::count(kinds, extension_of(video)) > 0;
}

void dub(const std::filesystem::path& video, const std::filesystem::path& sound,
         const std::filesystem::path& background, double background_from_s) {
  const std::filesystem::path draft =
      video.parent_path() / (".dubbed." + video.filename().string());
  // clang-format off
  std::vector<std::string> command{require_program("ffmpeg", "a video"),
                                   "-loglevel", "error", "-xerror", "-nostdin", "-y",
                                   "-i", "file:" + video.string(),
                                   "-f", "wav", "-i", "file:" + sound.string()};
  if (!background.empty()) {
    command.insert(command.end(), {"-protocol_whitelist", "file", "-i", "file:" + background.string(),
                                   "-filter_complex",
                                   fmt::format("[2:a:0]asetpts=PTS-STARTPTS+({})/TB,"
                                               "aresample=async=1:min_hard_comp=0.005:first_pts=0[real];"
                                               "[1:a][real]amix=duration=first:normalize=0[both]",
                                               background_from_s),
                                   "-map", "0:v", "-map", "[both]"});
  }
  // clang-format on
  command.insert(command.end(), {"-codec:v", "copy", "file:" + draft.string()});
  if (ChildProcess ffmpeg(std::move(command), ChildProcess::Pipe::from_its_output);
      !ffmpeg.finish()) {
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    throw std::runtime_error(fmt::format("{} is left silent, with its sound in {}: {}",
                                         video.string(), sound.string(), ffmpeg.complaint()));
  }
  std::filesystem::rename(draft, video);
}

}  // namespace umwelt
