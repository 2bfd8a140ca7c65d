#include "app/programme/file_watch.hpp"

#include <utility>

namespace umwelt {

void FileWatch::add(const std::set<std::filesystem::path>& files, Time read_at) {
  for (const std::filesystem::path& file : files) {
    const Stamp stamp = stamps_[file] = stamp_of(file);
    // A time in the future is another machine's clock, and would reload for ever.
    if (stamp && stamp->first > read_at && stamp->first <= Time::clock::now()) have_changed_ = true;
  }
}

void FileWatch::add(const FileWatch& other) {
  for (const auto& [file, stamp] : other.stamps_) stamps_[file] = stamp;
  have_changed_ = have_changed_ || other.have_changed_;
}

bool FileWatch::were_saved() {
  bool are_changing = false;
  for (auto& [file, stamp] : stamps_) {
    const Stamp now = stamp_of(file);
    if (std::exchange(stamp, now) != now) are_changing = true;
  }
  return std::exchange(have_changed_, are_changing) && !are_changing;
}

FileWatch::Stamp FileWatch::stamp_of(const std::filesystem::path& file) {
  std::error_code error;
  const Time written_at = std::filesystem::last_write_time(file, error);
  if (error) return std::nullopt;
  return std::pair(written_at, std::filesystem::file_size(file, error));
}

}  // namespace umwelt
