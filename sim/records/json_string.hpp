#pragma once
#include <string>

namespace umwelt {

/// In quotes, and escaped.
std::string json_string(const std::string& text);

}  // namespace umwelt
