#include "app/commands/perform.hpp"

#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/headless/photographer.hpp"
#include "app/plan/plan.hpp"
#include "app/posix/signals.hpp"
#include "app/sound/sounded_show.hpp"
#include "assets/user_file.hpp"
#include "core/error.hpp"
#include "sim/records/files.hpp"

namespace umwelt {
namespace {

void check_view(const std::string& name, const Scene& scene) {
  if (name.empty() || (name == "user" && scene.user)) return;
  if (std::ranges::count(scene.actors, name, &ActorSetup::name) > 0) return;
  throw InputError({"--view"}, "nobody in the scene is named '" + name + "'");
}

/// Such a file is replaced, so a slip must not name a scene or a model. A device has no extension.
void check_extension(const char* flag, const std::filesystem::path& file, std::string_view wanted) {
  if (file.has_extension() && extension_of(file) != wanted)
    throw InputError({flag}, fmt::format("name a file that ends in {}", wanted));
}

}  // namespace

void check_outputs(const Options& options, const Scene& scene) {
  check_view(options.view, scene);
  if (!options.mind.empty()) actor_named(options.mind, scene, "--mind");
  if (options.inside && options.mind.empty()) {
    throw InputError({"--inside"}, "say whose memory, with --mind NAME");
  }
  if (!options.out.empty()) check_is_free(options.out, run_file::all);
  if (!options.plan.empty() && scene.actors.empty())
    throw InputError({"--plan"}, "the scene has no actor to draw a plan of");
  check_extension("--shot", options.shot, ".png");
  check_extension("--plan", options.plan, ".png");
  check_extension("--sound", options.sound, ".wav");
  for (const auto& file : {options.shot, options.video, options.sound, options.plan}) {
    if (!file.empty()) make_room_for(file);
  }
}

int perform(Show& show, FrontEnd& front_end, const Options& options,
            const std::optional<CameraSetup>& camera) {
  catch_stop_signals();
  if (options.timings) front_end.timings().show(true);
  Ending ending{};
  std::optional<TrailedShow> trailed;
  Show& shown = options.plan.empty() ? show : trailed.emplace(show);
  std::optional<SoundedShow> sounded;
  try {
    ending = front_end.present(sounded.emplace(shown, options, camera));
  } catch (const std::exception&) {
    show.end("error");
    throw;
  }
  show.end(name_of(ending));
  sounded->finish();
  if (options.timings) fmt::print("{}", front_end.timings().table());
  if (trailed) {
    const PersonState* chosen = show.snapshot().person(options.mind);
    write_png(draw_plan(*trailed, chosen != nullptr ? chosen - show.snapshot().people.data() : 0),
              options.plan);
  }
  if (!options.shot.empty()) {
    write_png(Photographer(options, camera).take(show), options.shot);
  }
  return ending == Ending::runtime_lost ? exit_code::fault : exit_code::ran;
}

std::optional<Tick> length_asked(const Options& options) {
  return options.seconds ? std::optional(ticks_in(*options.seconds)) : std::nullopt;
}

void print_summary(const Summary& summary, const std::filesystem::path& folder) {
  for (const std::string& actor : summary.omniscient)
    fmt::print("{} is omniscient: a control condition, with no human's senses.\n", actor);
  for (const TaskOutcome& task : summary.tasks) {
    fmt::print("{} {}: {}", task.actor, task.task, name_of(task.state));
    if (task.state != TaskState::unfinished) fmt::print(" at {:.2f} s", seconds_at(task.ended));
    fmt::print("{}{}\n", task.reason.empty() ? "" : ", ", task.reason);
  }
  fmt::print("Simulated {:.2f} s ({}), hash {}.\n", seconds_at(summary.reached.tick), summary.ended,
             hash_text(summary.reached.hash));
  if (!folder.empty()) fmt::print("The run is in {}\n", folder.string());
}

}  // namespace umwelt
