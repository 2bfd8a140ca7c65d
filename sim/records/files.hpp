#pragma once
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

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
}  // namespace run_file

/// A new file that grows only at `flush`, so that whoever reads it meanwhile finds whole records.
class GrowingFile {
 public:
  /// Throws InputError if it exists already or cannot be made.
  GrowingFile(std::filesystem::path file, std::string_view beginning);

  void append(std::string_view records) { pending_ += records; }
  /// Throws std::system_error, as when the disk is full.
  void flush();

 private:
  struct Close {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
  };

  std::filesystem::path file_;
  std::unique_ptr<std::FILE, Close> stream_;
  std::string pending_;
};

/// Whoever reads the file finds the old content or the new, never a part.
void replace_file(const std::filesystem::path& file, std::string_view content);

}  // namespace umwelt
