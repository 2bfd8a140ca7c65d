#include "app/programme/later_runs.hpp"

#include <fmt/format.h>

namespace umwelt {
namespace {

Options numbered(Options options, int number) {
  if (!options.out.empty()) options.out /= fmt::format("run_{:03}", number);
  for (std::filesystem::path* file : {&options.shot, &options.sound, &options.plan}) {
    if (file->empty()) continue;
    file->replace_filename(
        fmt::format("{}_{:03}{}", file->stem().string(), number, file->extension().string()));
  }
  return options;
}

bool is_in_use(const Options& options) {
  std::error_code ignored;
  return std::ranges::any_of(
      std::array{options.out, options.shot, options.sound, options.plan},
      [&](const std::filesystem::path& path) { return std::filesystem::exists(path, ignored); });
}

}  // namespace

Options LaterRuns::next(const Scene& scene) {
  Options options = numbered(first_, ++number_);
  while (is_in_use(options)) options = numbered(first_, ++number_);
  if (scene.actors.empty()) options.plan.clear();
  if (options.view != "user" &&
      std::ranges::count(scene.actors, options.view, &ActorSetup::name) == 0)
    options.view.clear();
  return options;
}

}  // namespace umwelt
