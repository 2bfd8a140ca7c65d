#pragma once
#include <filesystem>
#include <span>
#include <string_view>

namespace umwelt::test {

/// One of our readers. Its inputs are kept in the folder of its name, under `fuzz_inputs()`.
struct FuzzTarget {
  std::string_view name;
  std::string_view extension;
  /// Throws InputError for a file that it refuses, and std::logic_error if what it has read is
  /// unsound. Anything else that happens is a fault too.
  void (*read)(const std::filesystem::path& file);
};

std::span<const FuzzTarget> fuzz_targets();
std::filesystem::path fuzz_inputs();

}  // namespace umwelt::test
