#pragma once
#include "app/options.hpp"

// Each returns the program's exit code, or throws.
namespace umwelt {

int run_command(const std::string& scene, const Options& options);
/// The time to look at is `options.seconds`.
int look_command(const std::string& scene, const std::string& actor, const Options& options);
int scenes_command();
int check_command(const std::string& scene, const SceneOptions& options);
int doctor_command();

void print_warnings(const Scene& scene);
/// Her place in the scene's list. If there is none, throws InputError for `flag`.
std::size_t actor_named(const std::string& name, const Scene& scene, const std::string& flag);

}  // namespace umwelt
