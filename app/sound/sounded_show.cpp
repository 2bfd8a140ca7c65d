#include "app/sound/sounded_show.hpp"

#include "app/sound/sound_track.hpp"
#include "audio/output/microphone.hpp"

namespace umwelt {

SoundedShow::SoundedShow(Show& show, const Options& options,
                         const std::optional<CameraSetup>& camera)
    : WrappedShow(show), file_(options.sound), keeps_file_(!options.sound.empty()) {
  if (options.microphone) microphone_ = std::make_unique<Microphone>();
  if (show.simulation() == nullptr) return;
  if (holds_sound(options.video)) video_ = options.video;
  if (file_.empty() && !video_.empty()) {
    file_ = video_.parent_path() / ("." + video_.filename().string() + ".wav");
  }
  if (!file_.empty()) track_ = std::make_unique<SoundTrack>(file_, options, camera);
}

SoundedShow::~SoundedShow() {
  std::error_code ignored;
  if (!keeps_file_ && !file_.empty()) std::filesystem::remove(file_, ignored);
}

void SoundedShow::step(const Input& live) {
  Input input = live;
  // Words that were typed or recognised are no longer being spoken.
  if (microphone_ && input.said.empty()) input.microphone_db = microphone_->level_db();
  if (microphone_) news_.note(microphone_->is_unplugged(), snapshot().tick);
  WrappedShow::step(input);
  if (track_) track_->record(*simulation());
}

void SoundedShow::finish() {
  track_.reset();
  if (video_.empty() || snapshot().tick == 0) return;
  const bool was_asked_for = std::exchange(keeps_file_, true);  // Should the dubbing fail.
  dub(video_, file_);
  keeps_file_ = was_asked_for;
}

}  // namespace umwelt
