#pragma once
#include <filesystem>

namespace umwelt {

/// Keeps others who ask for it out of a folder, for as long as it or its process lasts. On a file
/// system that has no locks it does nothing.
class FolderLock {
 public:
  /// Throws InputError if another has it.
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

}  // namespace umwelt
