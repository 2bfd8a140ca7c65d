#pragma once

// Unlike those of <cctype>, these take any byte and do not depend on the locale.
namespace umwelt {

constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

}  // namespace umwelt
