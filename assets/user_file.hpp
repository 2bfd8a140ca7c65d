#pragma once
#include <filesystem>
#include <string>
#include <string_view>

namespace umwelt {

constexpr std::size_t largest_asset_mb = 512;

/// All the bytes of an ordinary file. Throws InputError.
std::string read_user_file(const std::filesystem::path& file,
                           std::size_t limit_mb = largest_asset_mb);

std::string_view without_byte_order_mark(std::string_view text);

/// With its dot, in lower case.
std::string extension_of(const std::filesystem::path& file);

/// `text` with an underscore for each control character and each byte that is not UTF-8.
std::string printable(std::string_view text);

}  // namespace umwelt
