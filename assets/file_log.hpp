#pragma once
#include <filesystem>
#include <set>

namespace umwelt {

/// While it lives, it notes each of the user's files that this thread reads: a model's buffers and
/// textures too, which no scene names.
class FileLog {
 public:
  FileLog();
  FileLog(const FileLog&) = delete;
  FileLog& operator=(const FileLog&) = delete;
  ~FileLog();

  static void note(const std::filesystem::path& file);
  /// Absolute.
  [[nodiscard]] const std::set<std::filesystem::path>& files() const { return files_; }

 private:
  FileLog* outer_;
  std::set<std::filesystem::path> files_;
};

}  // namespace umwelt
