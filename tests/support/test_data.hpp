#pragma once
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>

#include "tests/support/catch.hpp"

namespace umwelt::test {

/// Says that the running test cannot run here. With UMWELT_NO_SKIP set, that is a failure.
inline void skip(const std::string& why) {
  if (std::getenv("UMWELT_NO_SKIP") != nullptr) FAIL("may not skip: " << why);
  std::printf("SKIPPED: %s\n", why.c_str());
}

/// A file under UMWELT_TEST_DATA. Without it the test is marked skipped and should return.
inline std::optional<std::filesystem::path> data_file(const std::string& relative) {
  const char* root = std::getenv("UMWELT_TEST_DATA");
  if (root != nullptr && std::filesystem::exists(std::filesystem::path(root) / relative)) {
    return std::filesystem::absolute(std::filesystem::path(root) / relative);
  }
  skip("needs " + relative + " under UMWELT_TEST_DATA");
  return std::nullopt;
}

}  // namespace umwelt::test
