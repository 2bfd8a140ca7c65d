#pragma once
#include <memory>

#include "app/options.hpp"
#include "app/sound/plug_news.hpp"
#include "app/wrapped_show.hpp"

namespace umwelt {

class Microphone;
class SoundTrack;

/// A show with the sound that the options ask for, in any front end: the microphone's level goes
/// in, and what is heard comes out into --sound and --video.
class SoundedShow : public WrappedShow {
 public:
  SoundedShow(Show& show, const Options& options, const std::optional<CameraSetup>& camera);
  SoundedShow(const SoundedShow&) = delete;
  SoundedShow& operator=(const SoundedShow&) = delete;
  ~SoundedShow() override;

  void step(const Input& live) override;

  /// Once the video, if there is one, is finished.
  void finish();

 private:
  std::filesystem::path video_;  ///< Empty unless it is to have sound.
  std::filesystem::path file_;
  bool keeps_file_;
  std::unique_ptr<Microphone> microphone_;
  PlugNews news_{"microphone"};
  std::unique_ptr<SoundTrack> track_;
};

}  // namespace umwelt
