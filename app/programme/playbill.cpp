#include "app/programme/playbill.hpp"

#include "app/quoted_path.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

/// "Living room" for living_room.
std::string title_from(std::string name) {
  std::ranges::replace(name, '_', ' ');
  name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
  return name;
}

}  // namespace

Playbill playbill_for(const std::string& source, const Scene& scene, const Options& options) {
  std::error_code ignored;
  const bool is_file = std::filesystem::is_regular_file(source, ignored);
  SceneOptions for_others{.seed = options.scene.seed};
  if (is_file && options.ar && scene.room)
    for_others.overrides.push_back("room=" + quoted_path(source));
  for (const std::string& given : options.scene.overrides) {
    if (given.starts_with("room=")) for_others.overrides = {given};
  }

  Playbill playbill;
  if (is_file) {
    const std::string name = std::filesystem::path(source).filename().string();
    playbill.entries.push_back({source, printable(name), "", options.scene});
  }
  for (const ShippedScene& shipped : shipped_scenes()) {
    const bool is_named = !is_file && shipped.name == source;
    if (is_named) playbill.named = playbill.entries.size();
    playbill.entries.push_back({shipped.name, title_from(shipped.name), shipped.description,
                                is_named ? options.scene : for_others});
  }
  return playbill;
}

}  // namespace umwelt
