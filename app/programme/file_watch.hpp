#pragma once
#include <filesystem>
#include <map>
#include <optional>
#include <set>

namespace umwelt {

/// Tells when files have been saved. It goes by their paths, so an editor may save by renaming.
class FileWatch {
 public:
  using Time = std::filesystem::file_time_type;

  /// The reading of the files began at `read_at`. One that has been written since counts as saved.
  void add(const std::set<std::filesystem::path>& files, Time read_at);
  void add(const FileWatch& other);
  /// Call it a few times a second. True once for each save, when the files have stayed alike from
  /// one call to the next, so that none is half written.
  bool were_saved();

 private:
  /// Nothing for a file that is gone.
  using Stamp = std::optional<std::pair<Time, std::uintmax_t>>;

  static Stamp stamp_of(const std::filesystem::path& file);

  std::map<std::filesystem::path, Stamp> stamps_;
  bool have_changed_ = false;
};

}  // namespace umwelt
