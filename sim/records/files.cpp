#include "sim/records/files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "core/error.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

/// A place that cannot be written to is the user's choice; a full disk is not.
[[noreturn]] void fail_to_make(const fs::path& path, std::string_view how,
                               const std::error_code& error) {
  if (is_disk_full(error)) throw std::system_error(error, "cannot make " + path.string());
  throw InputError({path.string()}, fmt::format("{}: {}", how, error.message()));
}

/// A link that leads nowhere counts. Where nothing can be seen, making it will say why.
bool is_taken(const fs::path& path) {
  std::error_code unreachable;
  return fs::exists(fs::symlink_status(path, unreachable));
}

void write_whole(const fs::path& file, std::string_view content) {
  GrowingFile whole(file, "");
  whole.append(content);
  try {
    whole.flush();
  } catch (const std::system_error&) {
    fs::remove(file);
    throw;
  }
}

}  // namespace

void make_folder(const fs::path& folder) {
  if (folder.empty()) throw InputError({"--out"}, "name a folder");
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) fail_to_make(folder, "cannot make the folder", error);
}

void make_room_for(const fs::path& file) {
  std::error_code error;
  if (file.has_parent_path()) fs::create_directories(file.parent_path(), error);
  if (error) fail_to_make(file, "cannot make its folder", error);
  if (fs::is_directory(file, error)) throw InputError({file.string()}, "is a folder");
}

void claim_file(const fs::path& file) {
  if (is_taken(file))
    throw InputError({file.string()}, "this file exists already, and is never overwritten");
  make_room_for(file);
}

void check_is_free(const fs::path& folder, std::span<const char* const> names) {
  for (const char* name : names) {
    if (!is_taken(folder / name)) continue;
    throw InputError(
        {folder.string()},
        fmt::format("already holds {}, which is never overwritten: name a new folder", name));
  }
}

void claim_folder(const fs::path& folder, std::span<const char* const> names) {
  if (!folder.empty()) check_is_free(folder, names);
  make_folder(folder);
}

bool is_disk_full(const std::error_code& error) {
  return error == std::errc::no_space_on_device || error == std::errc::file_too_large ||
         error.value() == EDQUOT;
}

GrowingFile::GrowingFile(fs::path file, std::string_view beginning)
    : file_(std::move(file)), pending_(beginning) {
  stream_.reset(std::fopen(file_.string().c_str(), "wbx"));
  if (!stream_) fail_to_make(file_, "cannot be made", last_error());
  std::setvbuf(stream_.get(), nullptr, _IONBF, 0);
  flush();
}

void GrowingFile::flush() {
  if (!failure_ &&
      std::fwrite(pending_.data(), 1, pending_.size(), stream_.get()) != pending_.size()) {
    failure_ = last_error();
    std::error_code ignored;
    fs::resize_file(file_, whole_bytes_, ignored);
  }
  if (failure_) throw std::system_error(failure_, "cannot write " + file_.string());
  whole_bytes_ += pending_.size();
  pending_.clear();
}

void write_new_file(const fs::path& file, std::string_view content) {
  claim_file(file);
  write_whole(file, content);
}

void replace_file(const fs::path& file, std::string_view content) {
  const fs::path draft = file.parent_path() / ("." + file.filename().string());
  fs::remove(draft);
  try {
    write_whole(draft, content);
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "cannot write " + file.string());
  }
  fs::rename(draft, file);
}

}  // namespace umwelt
