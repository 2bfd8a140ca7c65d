#pragma once
#include <string_view>

#include "core/error.hpp"

namespace umwelt {

/// Throws InputError if the first JSON value in `text` nests too deeply to be given to a parser.
void check_json_nesting(std::string_view text, const Origin& origin);

}  // namespace umwelt
