#pragma once
#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace umwelt {

/// The files of a run folder.
namespace run_file {
constexpr const char* scene = "scene.yaml";
constexpr const char* user = "user.csv";
constexpr const char* inputs = "inputs.jsonl";
constexpr const char* poses = "poses.bin";
constexpr const char* tracks = "tracks.csv";
constexpr const char* beliefs = "beliefs.csv";
constexpr const char* trajectories = "trajectories.txt";
constexpr const char* events = "events.jsonl";
constexpr const char* summary = "summary.json";
inline constexpr std::array all{summary, scene,   user,   inputs,      poses,
                                tracks,  beliefs, events, trajectories};
}  // namespace run_file

// Places to write to. Each throws InputError, but std::system_error if the disk is full.

void make_folder(const std::filesystem::path& folder);
/// Makes its folder. The file may be there already.
void make_room_for(const std::filesystem::path& file);
/// Likewise, but refuses a file that is there.
void claim_file(const std::filesystem::path& file);
/// Refuses a folder that holds any of these.
void check_is_free(const std::filesystem::path& folder, std::span<const char* const> names);
/// Likewise, and makes it.
void claim_folder(const std::filesystem::path& folder, std::span<const char* const> names);

/// Or a quota or a limit on the size of files has been reached.
bool is_disk_full(const std::error_code& error);

/// A new file that grows only at `flush`, so that whoever reads it meanwhile finds whole records.
class GrowingFile {
 public:
  /// Throws InputError if it exists already or cannot be made.
  GrowingFile(std::filesystem::path file, std::string_view beginning);

  void append(std::string_view records) { pending_ += records; }
  /// Throws std::system_error, as when the disk is full. The file is then as it was before, and
  /// takes no more.
  void flush();

 private:
  struct Close {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
  };

  std::filesystem::path file_;
  std::unique_ptr<std::FILE, Close> stream_;
  std::string pending_;
  std::uintmax_t whole_bytes_ = 0;
  std::error_code failure_;
};

/// Throws as `claim_file` does, and leaves no part of it.
void write_new_file(const std::filesystem::path& file, std::string_view content);
/// Whoever reads the file finds the old content or the new, never a part.
void replace_file(const std::filesystem::path& file, std::string_view content);

}  // namespace umwelt
