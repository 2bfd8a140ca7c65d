#pragma once
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// Each returns the program's exit code, or throws.
namespace umwelt {

/// The flags of `recognise` and `teach`.
struct GestureOptions {
  std::optional<double> metres_per_unit;
  std::optional<double> rate_hz;
  std::filesystem::path gestures;  ///< The file of taught ones, if any.
  bool cues = false;
};

int recognise_command(const std::filesystem::path& file, const GestureOptions& options);
/// Each example is a file, or a part of one, as in `user.csv@2.5-4`.
int teach_command(const std::string& name, const std::vector<std::string>& examples,
                  const GestureOptions& options);

}  // namespace umwelt
