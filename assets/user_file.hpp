#pragma once
#include <filesystem>
#include <string>
#include <string_view>

namespace umwelt {

constexpr std::size_t largest_asset_mb = 512;

// These throw InputError for all but an ordinary file within the limit.

/// For a library that opens the file itself. Gives its size.
std::size_t admit_user_file(const std::filesystem::path& file,
                            std::size_t limit_mb = largest_asset_mb);
/// Its bytes, as they are.
std::string read_user_file(const std::filesystem::path& file,
                           std::size_t limit_mb = largest_asset_mb);
/// As `decode_text` gives it.
std::string read_user_text(const std::filesystem::path& file,
                           std::size_t limit_mb = largest_asset_mb);
/// For a format that may be either: its bytes if they start with `binary_mark`, or else its text.
std::string read_text_or_binary(const std::filesystem::path& file, std::string_view binary_mark);

/// The file that one file means when it names another, as Windows or macOS would find it: with
/// backslashes, in other letter case, or with its accents composed otherwise. What is there as
/// written comes first. If nothing is there, or several things are, the result does not exist.
std::filesystem::path locate(const std::filesystem::path& folder, std::string_view written);

/// With its dot, in lower case.
std::string extension_of(const std::filesystem::path& file);

/// `text` with an underscore for each control character and each byte that is not UTF-8.
std::string printable(std::string_view text);

}  // namespace umwelt
