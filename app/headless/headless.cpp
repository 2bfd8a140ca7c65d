#include "app/headless/headless.hpp"

#include "app/headless/photographer.hpp"
#include "app/headless/video_file.hpp"
#include "app/posix/signals.hpp"
#include "render/offscreen_context.hpp"

namespace umwelt {
namespace {

constexpr int ticks_per_frame = 3;

class Headless : public FrontEnd {
 public:
  Headless(const Options& options, const Scene& scene) {
    if (!options.shot.empty() || !options.video.empty()) context_.emplace();
    if (options.video.empty()) return;
    photographer_.emplace(options, scene.camera);
    video_.emplace(options.video, options.width, options.height,
                   double{ticks_per_second} / ticks_per_frame);
  }

  [[nodiscard]] Mode mode() const override { return Mode::headless; }

  Ending present(Show& show) override {
    do {
      if (video_ && photographer_ && show.snapshot().tick % ticks_per_frame == 0) {
        video_->add(photographer_->take(show));
        timings().add_drawing(photographer_->cost());
      }
      if (!show.is_over()) timings().step(show, {});
      timings().end_frame(tick_s);
    } while (!show.is_over() && !stop_requested());
    if (video_) video_->finish();
    return show.is_over() ? Ending::finished : Ending::interrupted;
  }

 private:
  std::optional<OffscreenContext> context_;
  std::optional<Photographer> photographer_;
  std::optional<VideoFile> video_;
};

}  // namespace

std::unique_ptr<FrontEnd> open_headless(const Options& options, const Scene& scene) {
  return std::make_unique<Headless>(options, scene);
}

}  // namespace umwelt
