#include "assets/user_file.hpp"

#include <fmt/format.h>
#include <unicode/unistr.h>
#include <unicode/unorm2.h>

#include <bit>
#include <fstream>

#include "assets/file_log.hpp"
#include "assets/text.hpp"
#include "core/error.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

/// The length of the printable character that `text` starts with, or 0.
std::size_t character_length(std::string_view text) {
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
  if (byte(0) < 0x80) return byte(0) >= 0x20 && byte(0) != 0x7f ? 1 : 0;
  const auto length = static_cast<std::size_t>(std::countl_one(byte(0)));
  if (length < 2 || length > 4 || length > text.size()) return 0;
  unsigned code = byte(0) & (0x7fU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if (std::countl_one(byte(i)) != 1) return 0;
    code = code << 6U | (byte(i) & 0x3fU);
  }
  const unsigned least = length == 2 ? 0xa0 : length == 3 ? 0x800 : 0x10000;
  const bool surrogate = code >= 0xd800 && code < 0xe000;
  return code >= least && code <= 0x10ffff && !surrogate ? length : 0;
}

bool same_file_name(const fs::path& a, const fs::path& b) {
  const auto first = icu::UnicodeString::fromUTF8(a.string());
  const auto second = icu::UnicodeString::fromUTF8(b.string());
  UErrorCode status = U_ZERO_ERROR;
  return unorm_compare(first.getBuffer(), first.length(), second.getBuffer(), second.length(),
                       U_COMPARE_IGNORE_CASE, &status) == 0 &&
         U_SUCCESS(status) != 0;
}

fs::path entry_named(const fs::path& folder, const fs::path& name) {
  std::error_code error;
  if (fs::exists(folder / name, error)) return folder / name;
  std::vector<fs::path> alike;
  for (fs::directory_iterator entry(folder / ".", error); entry != end(entry);
       entry.increment(error)) {
    if (same_file_name(entry->path().filename(), name)) alike.push_back(entry->path().filename());
  }
  return folder / (alike.size() == 1 ? alike.front() : name);
}

}  // namespace

std::size_t admit_user_file(const fs::path& file, std::size_t limit_mb) {
  const Origin origin{file.string()};
  std::error_code error;
  if (!fs::exists(file, error)) throw InputError(origin, "there is no such file");
  if (fs::is_directory(file, error)) throw InputError(origin, "this is a folder, not a file");
  const std::uintmax_t size = fs::file_size(file, error);
  if (error) throw InputError(origin, "this is not an ordinary file");
  if (size > limit_mb << 20U) {
    throw InputError(origin, fmt::format("the file is over the limit of {} MB", limit_mb));
  }
  FileLog::note(file);
  return size;
}

std::string read_user_file(const fs::path& file, std::size_t limit_mb) {
  std::string bytes(admit_user_file(file, limit_mb), '\0');
  std::ifstream stream(file, std::ios::binary);
  if (!stream.read(bytes.data(), std::ssize(bytes)))
    throw InputError({file.string()}, "the file cannot be read");
  return bytes;
}

std::string read_user_text(const fs::path& file, std::size_t limit_mb) {
  return decode_text(read_user_file(file, limit_mb));
}

std::string read_text_or_binary(const fs::path& file, std::string_view binary_mark) {
  std::string bytes = read_user_file(file);
  if (bytes.starts_with(binary_mark)) return bytes;
  return decode_text(std::move(bytes));
}

fs::path locate(const fs::path& folder, std::string_view written) {
  std::error_code ignored;
  if (fs::exists(folder / written, ignored)) return folder / written;
  std::string with_slashes(written);
  std::ranges::replace(with_slashes, '\\', '/');
  fs::path found = folder;
  for (const fs::path& name : fs::path(with_slashes)) found = entry_named(found, name);
  return found;
}

std::string extension_of(const fs::path& file) { return lower_case(file.extension().string()); }

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::size_t length = character_length(text);
    result += length > 0 ? text.substr(0, length) : "_";
    text.remove_prefix(length > 0 ? length : 1);
  }
  return result;
}

}  // namespace umwelt
