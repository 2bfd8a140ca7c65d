#include "app/front_end.hpp"

#include <fmt/format.h>

#include "app/desktop/desktop.hpp"
#include "app/headless/headless.hpp"
#include "app/headset/in_headset.hpp"
#include "app/live/window.hpp"
#include "core/error.hpp"
#include "xr/runtime.hpp"

namespace umwelt {
namespace {

std::unique_ptr<FrontEnd> announced(std::unique_ptr<FrontEnd> front_end, std::string_view why) {
  fmt::print("Mode: {}, because {}.\n", name_of(front_end->mode()), why);
  return front_end;
}

std::unique_ptr<FrontEnd> open_best(const Options& options, const Scene& scene) {
  if (!options.shot.empty() || !options.video.empty()) {
    return announced(open_headless(options, scene), "a picture was asked for");
  }
  std::string no_headset;
  try {
    return announced(open_headset(options, scene), "an OpenXR runtime has a headset");
  } catch (const std::runtime_error& error) {
    no_headset = error.what();
  }
  try {
    return announced(open_desktop(options), no_headset);
  } catch (const NoWindow& error) {
    const bool same = no_headset == error.what();
    return announced(open_headless(options, scene),
                     same ? no_headset : no_headset + ", and " + error.what());
  }
}

/// For a flag that means nothing anywhere else.
std::unique_ptr<FrontEnd> open_headset_for(const char* flag, const Options& options,
                                           const Scene& scene) {
  if (options.mode == Mode::desktop || options.mode == Mode::headless) {
    throw InputError({flag},
                     fmt::format("it needs a headset, not --mode {}", name_of(options.mode)));
  }
  try {
    return open_headset(options, scene);
  } catch (const NoHeadset& error) {
    throw std::runtime_error(fmt::format(
        "{0} needs a headset, but {1}. {2}\nWithout {0}, a window shows the room's stand-ins; "
        "'umwelt composite' puts a scene into video.",
        flag, error.what(), error.remedy));
  }
}

}  // namespace

std::string_view name_of(Mode mode) {
  return std::array{"auto", "headset", "desktop", "headless"}[static_cast<std::size_t>(mode)];
}

std::string_view name_of(Ending ending) {
  constexpr std::array names{"finished", "quit", "interrupted", "runtime_lost", "replaced"};
  return names[static_cast<std::size_t>(ending)];
}

std::unique_ptr<FrontEnd> open_front_end(const Options& options, const Scene& scene) {
  const bool needs_headset = options.ar || options.realign;
  if (options.mode == Mode::automatic && !needs_headset) return open_best(options, scene);
  if (!options.video.empty() && options.mode != Mode::headless) {
    throw InputError({"--video"},
                     "only a headless run is filmed: record this one with --out DIR, "
                     "then use 'umwelt replay DIR --video FILE'");
  }
  if (needs_headset) return open_headset_for(options.ar ? "--ar" : "--realign", options, scene);
  if (options.mode == Mode::headless) return open_headless(options, scene);
  try {
    return options.mode == Mode::desktop ? open_desktop(options) : open_headset(options, scene);
  } catch (const NoHeadset& error) {
    throw std::runtime_error(fmt::format("{}. {}", error.what(), error.remedy));
  }
}

}  // namespace umwelt
