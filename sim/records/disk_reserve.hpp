#pragma once
#include <filesystem>
#include <fstream>
#include <string>

namespace umwelt {

/// Keeps a little of a folder's disk back, for last words once it is full. The file that holds the
/// space has no name, so not even a kill leaves it behind.
class DiskReserve {
 public:
  explicit DiskReserve(const std::filesystem::path& folder)
      : space_(folder / ".umwelt_reserve", std::ios::binary) {
    constexpr std::size_t bytes = 16'384;
    std::error_code ignored;
    std::filesystem::remove(folder / ".umwelt_reserve", ignored);
    space_ << std::string(bytes, '.') << std::flush;
  }

  void release() { space_.close(); }

 private:
  std::ofstream space_;
};

}  // namespace umwelt
