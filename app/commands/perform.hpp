#pragma once
#include "app/front_end.hpp"
#include "sim/records/summary.hpp"

// What `run` and `replay` share.
namespace umwelt {

/// Throws InputError now for what would otherwise go wrong at the end of a long run.
void check_outputs(const Options& options, const Scene& scene);

/// Presents the show, saves it however it ends, and takes the shot. Returns the exit code.
int perform(Show& show, FrontEnd& front_end, const Options& options,
            const std::optional<CameraSetup>& camera);

std::optional<Tick> length_asked(const Options& options);
void print_summary(const Summary& summary, const std::filesystem::path& folder);

}  // namespace umwelt
