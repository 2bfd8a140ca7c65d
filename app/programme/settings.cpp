#include "app/programme/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

namespace umwelt {

std::string describe(const Settings& settings) {
  std::vector<std::string> parts;
  if (settings.difficulty != Difficulty::normal)
    parts.emplace_back(difficulty_names[static_cast<std::size_t>(settings.difficulty)]);
  if (settings.height_cm)
    parts.push_back(fmt::format("{:.2f} m tall", *settings.height_cm / 100.0));
  if (settings.left_handed) parts.emplace_back("left-handed");
  if (settings.seated) parts.emplace_back("seated");
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace umwelt
