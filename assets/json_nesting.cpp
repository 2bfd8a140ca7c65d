#include "assets/json_nesting.hpp"

#include <fmt/format.h>

namespace umwelt {

void check_json_nesting(std::string_view text, const Origin& origin) {
  constexpr int deepest = 64;
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') in_string = !in_string;
    if (in_string) {
      i += c == '\\' ? 1 : 0;
    } else if ((c == '{' || c == '[') && ++depth > deepest) {
      throw InputError(origin,
                       fmt::format("its JSON is nested over the limit of {} deep", deepest));
    } else if ((c == '}' || c == ']') && --depth <= 0) {
      return;
    }
  }
}

}  // namespace umwelt
