#pragma once
#include <memory>

#include "app/options.hpp"
#include "sim/records/show.hpp"

namespace umwelt {

class Microphone;
class SoundTrack;

/// A show with the sound that the options ask for, in any front end: the microphone's level goes
/// in, and what is heard comes out into --sound and --video.
class SoundedShow : public Show {
 public:
  SoundedShow(Show& show, const Options& options, const std::optional<CameraSetup>& camera);
  SoundedShow(const SoundedShow&) = delete;
  SoundedShow& operator=(const SoundedShow&) = delete;
  ~SoundedShow() override;

  [[nodiscard]] const Snapshot& snapshot() const override { return show_.snapshot(); }
  [[nodiscard]] const Simulation* simulation() const override { return show_.simulation(); }
  [[nodiscard]] bool is_live() const override { return show_.is_live(); }
  [[nodiscard]] bool is_over() const override { return show_.is_over(); }

  void step(const Input& live) override;
  void save() override { show_.save(); }
  void end(std::string_view how) override { show_.end(how); }

  /// Once the video, if there is one, is finished.
  void finish();

 private:
  Show& show_;
  std::filesystem::path video_;  ///< Empty unless it is to have sound.
  std::filesystem::path file_;
  bool keeps_file_;
  std::unique_ptr<Microphone> microphone_;
  std::unique_ptr<SoundTrack> track_;
};

}  // namespace umwelt
