#include "app/commands/composite.hpp"

#include <fmt/format.h>

#include <opencv2/core.hpp>

#include "app/commands/commands.hpp"
#include "app/commands/perform.hpp"
#include "app/composite/depth/real_scene.hpp"
#include "app/composite/performance.hpp"
#include "app/composite/preview.hpp"
#include "app/composite/reel.hpp"
#include "app/composite/survey.hpp"
#include "app/news.hpp"
#include "app/posix/signals.hpp"
#include "assets/unknown_name.hpp"
#include "render/offscreen_context.hpp"
#include "sim/records/summary.hpp"

namespace umwelt {
namespace {

constexpr const char* nothing_done = "it was stopped before anything was written";

/// Says where the camera is for each frame: as surveyed, or for a live one, as it goes.
using CameraFinder = std::function<std::optional<CameraMatch>(const FootageFrame&)>;

/// A GL context, which for a live camera is a window's if there can be one.
class Screen {
 public:
  Screen(cv::Size size, bool live) {
    try {
      if (live) preview_.emplace(size);
    } catch (const NoWindow& error) {
      warn(fmt::format("{}, so it is only recorded; Ctrl-C ends it", error.what()));
    }
    if (!preview_) offscreen_.emplace();
  }

  /// False once the user has closed it.
  bool show(const cv::Mat3b& picture) {
    if (preview_) preview_->show(picture);
    return !preview_ || !preview_->is_closed();
  }

 private:
  std::optional<Preview> preview_;
  std::optional<OffscreenContext> offscreen_;
};

void film(Footage& footage, const CameraFinder& find_camera, const LensFile& camera, Scene scene,
          const CompositeOptions& options) {
  const Footage::About& about = footage.about();
  std::optional<FootageFrame> frame = footage.next();
  if (!frame) return warn(nothing_done);
  // Picking corners takes a window of its own.
  std::optional<CameraMatch> match = find_camera(*frame);
  Screen screen(frame->colour.size(), about.live);
  Production performance(std::move(scene), options.out, options.out / composite_file::sound,
                         about.live);
  Reel reel(options.out, frame->colour.size(), about, options.scale);
  std::optional<Compositor> compositor;  // A guessed lens is known from the first match on.
  bool anything_shows = false;

  for (Progress progress("Compositing", about.frames); frame;) {
    Snapshot world = performance.advance(
        frame->time_s, match ? std::optional(match->in_scene(options.scale)) : std::nullopt);
    if (match && !compositor) compositor.emplace(camera, options, about.live);
    const Layers layers = match && compositor
                              ? compositor->compose(*frame, *match, std::move(world))
                              : Layers::of(frame->colour);
    anything_shows |= cv::countNonZero(layers.alpha) > 0;
    reel.add(*frame, match, layers);
    progress.count();
    if (!screen.show(layers.picture) || stop_requested()) break;
    frame = footage.next();
    if (frame) match = find_camera(*frame);
  }
  performance.advance(reel.length_s(), std::nullopt);
  const Summary summary = performance.end(stop_requested() ? "interrupted" : "finished");
  if (about.frames != 1) print_summary(summary, {});
  reel.finish(options.footage.path);
  if (compositor && !anything_shows)
    warn("nothing virtual is ever in view; give her an `at` where the camera looks");
  fmt::print("The composite is {}\n", (options.out / composite_file::video).string());
}

Scene load_with_room(const std::string& name, const FootageSurvey& found,
                     const CompositeOptions& options) {
  make_folder(options.out);
  SceneOptions with_room = options.scene;
  with_room.additions =
      scene_from_depth(found.glimpses, options.scale, options.out / composite_file::room);
  Scene scene = load_scene(name, with_room);
  for (const ActorSetup& actor : scene.actors) {
    if (const Thing* thing = footage_over(actor.ground.position, scene.things))
      warn(fmt::format("{} starts inside or under {}; give her another `at`", actor.name,
                       thing->name));
  }
  return scene;
}

void composite_live(const std::string& name, Footage& footage, CameraMatcher& matcher,
                    const CompositeOptions& options) {
  std::vector<std::optional<CameraMatch>> matches;
  std::optional<FramePlace> first;
  const auto find_camera = [&](const FootageFrame& frame) {
    const bool had_match = matches.empty() || matches.back();
    if (!matches.emplace_back(matcher.match(frame)) && had_match)
      warn(fmt::format("{}: {}", frame.place.text(), matcher.why_not()));
    if (!first) first = frame.place;
    return matches.back();
  };
  Scene scene = load_scene(name, options.scene);
  print_warnings(scene);
  film(footage, find_camera, matcher.camera(), std::move(scene), options);
  if (first && std::ranges::none_of(matches, &std::optional<CameraMatch>::has_value))
    first->fail(matcher.why_not());
  print_matching(matches, options.scale);
}

void composite_recording(const std::string& name, Footage& footage, CameraMatcher& matcher,
                         const CompositeOptions& options) {
  const bool has_depth = footage.about().has_depth;
  std::optional<Scene> scene;
  try {
    scene = load_scene(name, options.scene);
  } catch (const UnknownName& error) {
    if (!has_depth || !depth_may_show(error.name())) throw;
  }
  const FootageSurvey found = survey(footage, matcher);
  if (stop_requested()) return warn(nothing_done);
  print_matching(found.matches, options.scale);
  if (has_depth || !scene) scene = load_with_room(name, found, options);
  print_warnings(*scene);
  const auto find_camera = [&](const FootageFrame& frame) {
    return found.matches.at(frame.place.number);
  };
  film(*open_footage(options.footage), find_camera, matcher.camera(), std::move(*scene), options);
}

}  // namespace

int composite_command(const std::string& scene, const CompositeOptions& options) {
  check_composite_folder_is_free(options.out);
  require_program("ffmpeg", "a composite");
  const std::unique_ptr<CameraMatcher> matcher = make_matcher(options);
  const std::unique_ptr<Footage> footage = open_footage(options.footage);
  catch_stop_signals();
  (footage->about().live ? composite_live : composite_recording)(scene, *footage, *matcher,
                                                                 options);
  return exit_code::ran;
}

}  // namespace umwelt
