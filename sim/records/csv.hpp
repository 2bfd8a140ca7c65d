#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "assets/text.hpp"

namespace umwelt {

/// `text` as one field, which a spreadsheet will neither split nor take for a formula.
std::string csv_field(std::string_view text);

/// The fields of one line, less the spaces and quotes round them. They point into `line`.
std::vector<std::string_view> split_fields(std::string_view line, char separator);

}  // namespace umwelt
