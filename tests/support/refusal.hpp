#pragma once
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "tests/support/catch.hpp"

namespace umwelt::test {

/// Checks that `action` throws an InputError whose message holds `expected`.
template <class Action>
void check_refused(Action action, std::string_view expected) {
  std::string message = "(nothing was refused)";
  try {
    static_cast<void>(action());
  } catch (const InputError& error) {
    message = error.what();
  }
  CAPTURE(message, expected);
  CHECK(message.find(expected) != std::string::npos);
}

}  // namespace umwelt::test
