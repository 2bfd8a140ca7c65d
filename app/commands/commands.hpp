#pragma once
#include "app/options.hpp"

// Each returns the program's exit code, or throws.
namespace umwelt {

int run_command(const std::string& scene, const Options& options);
int replay_command(const std::filesystem::path& folder, const Options& options);
/// `replay --poses`.
int play_back_command(const std::filesystem::path& folder, const Options& options);
int scenes_command();
int check_command(const std::string& scene, const SceneOptions& options);
int doctor_command();

void print_warnings(const Scene& scene);

}  // namespace umwelt
