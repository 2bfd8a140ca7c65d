// libFuzzer's way in, to the target that UMWELT_FUZZ_TARGET names. scripts/fuzz runs it.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/error.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/scratch.hpp"

namespace umwelt::test {
namespace {

const FuzzTarget& chosen_target() {
  const char* name = std::getenv("UMWELT_FUZZ_TARGET");
  const auto found =
      std::ranges::find(fuzz_targets(), name != nullptr ? name : "", &FuzzTarget::name);
  if (found != fuzz_targets().end()) return *found;
  fmt::print(stderr, "UMWELT_FUZZ_TARGET must name a folder in {}\n", fuzz_inputs().string());
  std::_Exit(2);
}

}  // namespace
}  // namespace umwelt::test

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace umwelt::test;
  static const FuzzTarget& target = chosen_target();
  static Scratch folder;
  try {
    target.read(folder.write(fmt::format("input{}", target.extension),
                             {reinterpret_cast<const char*>(data), size}));
  } catch (const umwelt::InputError&) {
    return 0;
  }
  return 0;
}
