#include "sim/records/files.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include "core/error.hpp"

namespace umwelt {

GrowingFile::GrowingFile(std::filesystem::path file, std::string_view beginning)
    : file_(std::move(file)), pending_(beginning) {
  stream_.reset(std::fopen(file_.string().c_str(), "wbx"));
  if (!stream_) {
    throw InputError({file_.string()}, "cannot be made: " + std::generic_category().message(errno));
  }
  std::setvbuf(stream_.get(), nullptr, _IONBF, 0);
  flush();
}

void GrowingFile::flush() {
  const std::string records = std::exchange(pending_, {});
  if (std::fwrite(records.data(), 1, records.size(), stream_.get()) != records.size()) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + file_.string());
  }
}

void replace_file(const std::filesystem::path& file, std::string_view content) {
  const std::filesystem::path draft = file.parent_path() / ("." + file.filename().string());
  std::filesystem::remove(draft);
  GrowingFile(draft, content).flush();
  std::filesystem::rename(draft, file);
}

}  // namespace umwelt
