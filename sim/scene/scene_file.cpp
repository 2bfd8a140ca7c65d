#include "sim/scene/scene_file.hpp"
#include "sim/scene/clips.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "assets/embedded.hpp"
#include "assets/overrides.hpp"
#include "assets/props/prop.hpp"
#include "assets/user_file.hpp"
#include "assets/yaml.hpp"
#include "core/hash.hpp"
#include "sim/records/build.hpp"
#include "sim/scene/crowd_guides.hpp"
#include "sim/scene/crowds.hpp"
#include "sim/scene/flocks.hpp"
#include "sim/scene/passers_by.hpp"
#include "sim/scene/people.hpp"
#include "sim/scene/smoke.hpp"
#include "sim/scene/sounds.hpp"
#include "sim/scene/staging.hpp"
#include "sim/scene/things.hpp"
#include "sim/scene/voices.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view format_version = "1";
constexpr std::string_view shipped_folder = "scenes/";

std::string hash_of(const fs::path& file) {
  return fmt::format("fnv1a64:{:016x}", Hash().add(read_user_file(file)).value());
}

/// Each item of each list in `more` joins the scene's list, in place of any of its name.
void add_to_lists(const Field& more, Field& root) {
  for (const Field& list : more.entries()) {
    const std::span<const Field> own = root.items_of(list.key);
    Field joined = list;
    std::ranges::copy_if(own, std::back_inserter(joined.children), [&](const Field& item) {
      return std::ranges::none_of(list.children, [&](const Field& added) {
        return added["name"].text() == item["name"].text();
      });
    });
    root.entry(list.key) = std::move(joined);
  }
}

void apply(const SceneOptions& options, Field& root) {
  if (root.entries().empty()) root.fail("the scene is empty; start it with `format: 1`");
  lower_keys(root, {"networks", "chances", "needs", "among", "likes", "answers", "bones"});
  for (const std::string& assignment : options.overrides) apply_override(root, assignment);
  if (!options.additions.empty()) add_to_lists(parse_yaml(options.additions, "the footage"), root);
  if (options.seed) root.entry("seed").assign(std::to_string(*options.seed));
  if (options.add_user && root.find("user") == nullptr) root.entry("user").kind = Field::Kind::map;
}

void make_paths_absolute(Field& root, Sources& sources) {
  const auto resolve = [&](Field& owner, std::string_view key) {
    if (const Field* path = owner.find(key))
      owner.entry(key).assign(sources.resolve(*path).string());
  };
  const auto resolve_thing = [&](Field& thing) {
    resolve(thing, "model");
    if (const Field* prop = thing.find("prop"); prop != nullptr && names_prop_file(*prop))
      resolve(thing, "prop");
  };
  if (root.find("grid") != nullptr) resolve(root.entry("grid"), "map");
  if (const Field* room = root.find("room")) {
    const bool is_file = room->kind == Field::Kind::scalar;
    resolve(is_file ? root : root.entry("room"), is_file ? "room" : "scan");
  }
  if (root.find("things") != nullptr) {
    for (Field& thing : root.entry("things").children) resolve_thing(thing);
  }
  if (root.find("timeline") != nullptr) {
    for (Field& entry : root.entry("timeline").children) {
      const Field* added = entry.find("add");
      if (added != nullptr && added->kind == Field::Kind::map) resolve_thing(entry.entry("add"));
    }
  }
  if (root.find("actors") != nullptr) {
    for (Field& actor : root.entry("actors").children) {
      resolve(actor, "avatar");
      if (actor.find("gestures") != nullptr) resolve(actor.entry("gestures"), "taught");
      make_clip_paths_absolute(actor, sources);
      make_recording_paths_absolute(actor, sources);
    }
  }
  if (root.find("user") != nullptr) {
    resolve(root.entry("user"), "avatar");
    resolve(root.entry("user"), "motion");
  }
}

/// The scene as it was read, to be run again from any folder.
std::string as_run(Field root, std::uint64_t seed, Sources& sources) {
  make_paths_absolute(root, sources);
  make_sound_paths_absolute(root, sources);
  make_guide_paths_absolute(root, sources);
  root.entry("format").assign(std::string(format_version));
  root.entry("seed").assign(std::to_string(seed));
  root.entry("version").assign(std::string(program_version()));
  Field files{.kind = Field::Kind::list, .key = "files"};
  for (const fs::path& file : sources.used) {
    Field& item = files.children.emplace_back();
    item.entry("path").assign(file.string());
    item.entry("hash").assign(hash_of(file));
  }
  root.entry("files") = std::move(files);
  return to_yaml(root);
}

Scene read_scene(Field root, const fs::path& folder, const SceneOptions& options) {
  apply(options, root);
  if (const Field* format = root.find("format"); format != nullptr && format->whole(0, 1000) != 1) {
    format->fail(fmt::format("this program reads scenes of format {}, not {}", format_version,
                             format->text()));
  }
  root.allow({"format", "description", "seed",  "floor",    "grid",   "room",  "things",
              "actors", "passers_by",  "user",  "timeline", "record", "light", "background_noise",
              "camera", "version",     "files", "crowds",   "flocks", "smoke", "networks"});

  Scene scene;
  if (const Field* seed = root.find("seed"))
    scene.seed = seed->whole(0, std::numeric_limits<std::uint64_t>::max());
  Sources sources{folder, {}};
  Roster roster;
  read_things(root, sources, roster, scene);
  read_passers_by(root, roster, scene);
  read_people(root, sources, roster, scene, options.added_tasks);
  read_crowds(root, sources, roster, scene);
  scene.smoke = read_smoke(root, scene);
  read_flocks(root, roster, scene);
  read_staging(root, roster, scene);
  scene.sound = read_sounds(root, roster, scene, sources);
  warn_of_changing_walls(scene, sources);
  scene.warnings.assign(sources.warnings.begin(), sources.warnings.end());
  scene.as_run = as_run(std::move(root), scene.seed, sources);
  return scene;
}

}  // namespace

Scene load_scene(const std::string& file_or_shipped_name, const SceneOptions& options) {
  const fs::path file = file_or_shipped_name;
  std::error_code ignored;
  if (!fs::is_regular_file(file, ignored)) {
    if (const auto text =
            find_embedded(fmt::format("{}{}.yaml", shipped_folder, file_or_shipped_name))) {
      return read_scene(parse_yaml(*text, file_or_shipped_name), ".", options);
    }
    if (!file.has_extension() && !file.has_parent_path()) {
      throw InputError({file_or_shipped_name},
                       "there is no such file or shipped scene" +
                           suggestion(file_or_shipped_name, embedded_stems(shipped_folder)));
    }
  }
  return read_scene(read_yaml(file), file.parent_path(), options);
}

Scene parse_scene(std::string_view text, const fs::path& folder, const SceneOptions& options) {
  return read_scene(parse_yaml(text, "scene.yaml"), folder, options);
}

Scene scene_of(Field root, const fs::path& folder, const SceneOptions& options) {
  return read_scene(std::move(root), folder, options);
}

std::vector<ShippedScene> shipped_scenes() {
  std::vector<ShippedScene> scenes;
  for (const std::string_view name : embedded_stems(shipped_folder)) {
    const std::string file = fmt::format("{}{}.yaml", shipped_folder, name);
    scenes.push_back({std::string(name), parse_yaml(embedded(file), file)["description"].text()});
  }
  return scenes;
}

std::vector<std::string> changed_files(const fs::path& recorded_scene) {
  const Field root = read_yaml(recorded_scene);
  std::vector<std::string> changed;
  for (const Field& item : root.items_of("files")) {
    const std::string& file = item["path"].text();
    std::error_code ignored;
    const fs::path found = fs::exists(file, ignored)
                               ? fs::path(file)
                               : recorded_scene.parent_path() / fs::path(file).filename();
    if (!fs::is_regular_file(found, ignored)) {
      changed.push_back(file);
    } else if (hash_of(found) != item["hash"].text()) {
      changed.push_back(found.string());
    }
  }
  return changed;
}

}  // namespace umwelt
