#include "assets/user_file.hpp"

#include <fmt/format.h>

#include <bit>
#include <cctype>
#include <fstream>

#include "assets/file_log.hpp"
#include "core/error.hpp"

namespace umwelt {
namespace {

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

}  // namespace

std::string read_user_file(const std::filesystem::path& file, std::size_t limit_mb) {
  const Origin origin{file.string()};
  std::error_code error;
  if (!std::filesystem::exists(file, error)) throw InputError(origin, "there is no such file");
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error) throw InputError(origin, "this is not an ordinary file");
  if (size > limit_mb << 20U) {
    throw InputError(origin, fmt::format("the file is over the limit of {} MB", limit_mb));
  }
  std::string bytes(size, '\0');
  std::ifstream stream(file, std::ios::binary);
  if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw InputError(origin, "the file cannot be read");
  }
  FileLog::note(file);
  return bytes;
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.starts_with("\xef\xbb\xbf") ? text.substr(3) : text;
}

std::string extension_of(const std::filesystem::path& file) {
  std::string extension = file.extension().string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return extension;
}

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
