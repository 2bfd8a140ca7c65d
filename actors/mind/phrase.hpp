#pragma once
#include <fmt/format.h>

#include <iterator>
#include <string>

#include "core/pooled.hpp"

namespace umwelt {

/// A few words on what she is doing. They are put together afresh in every tick.
using Phrase = std::basic_string<char, std::char_traits<char>, pooled::Allocator<char>>;

template <class... Args>
Phrase phrase(fmt::format_string<Args...> pattern, Args&&... args) {
  fmt::memory_buffer text;
  fmt::format_to(std::back_inserter(text), pattern, std::forward<Args>(args)...);
  return {text.data(), text.size()};
}

}  // namespace umwelt
