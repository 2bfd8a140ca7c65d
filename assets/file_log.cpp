#include "assets/file_log.hpp"

#include <utility>

namespace umwelt {
namespace {

thread_local FileLog* innermost_log = nullptr;

}  // namespace

FileLog::FileLog() : outer_(std::exchange(innermost_log, this)) {}
FileLog::~FileLog() { innermost_log = outer_; }

void FileLog::note(const std::filesystem::path& file) {
  for (FileLog* log = innermost_log; log != nullptr; log = log->outer_)
    log->files_.insert(std::filesystem::absolute(file).lexically_normal());
}

}  // namespace umwelt
