#pragma once
#include "app/options.hpp"
#include "sim/experiment/experiment.hpp"

namespace umwelt {

/// Puts a person through those of an experiment's trials that they have not done, in a headset or
/// a window, and saves each in `options.out` as it ends. With neither, the scene's stand-in
/// rehearses them. Returns the program's exit code.
int run_session(const Experiment& experiment, const std::string& participant,
                const Options& options);

}  // namespace umwelt
