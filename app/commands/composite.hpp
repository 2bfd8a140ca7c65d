#pragma once
#include "app/composite/options.hpp"

// Each returns the program's exit code, or throws.
namespace umwelt {

int composite_command(const std::string& scene, const CompositeOptions& options);
/// Writes the board as a PDF, to `options.out`.
int board_command(const CompositeOptions& options);
/// Writes the lens that footage of a board was taken with, to `options.out`.
int calibrate_command(const CompositeOptions& options);

}  // namespace umwelt
