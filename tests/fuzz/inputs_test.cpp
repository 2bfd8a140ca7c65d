#include <set>
#include <utility>

#include "assets/text.hpp"
#include "assets/user_file.hpp"
#include "assets/yaml.hpp"
#include "core/error.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace umwelt::test {
namespace {

namespace fs = std::filesystem;

/// What the fuzzer found is named `found_...`. The rest are seeds, which are good files.
std::vector<fs::path> inputs_of(const FuzzTarget& target, bool found) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(fuzz_inputs() / target.name)) {
    if (entry.path().filename().string().starts_with("found_") == found)
      files.push_back(entry.path());
  }
  return files;
}

std::string with_line_ends(std::string_view text, std::string_view end) {
  std::string changed;
  for (const char c : text) changed += c == '\n' ? end : std::string_view(&c, 1);
  return changed;
}

/// Of ASCII.
std::string as_utf16(std::string_view text, bool big_endian) {
  std::string bytes = big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char c : text) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

void gather_numbers(Field& field, std::vector<Field*>& numbers) {
  if (field.is_number()) numbers.push_back(&field);
  for (Field& child : field.children) gather_numbers(child, numbers);
}

}  // namespace

TEST_CASE("Every reader takes its seeds, however their text was saved") {
  Scratch folder;
  for (const FuzzTarget& target : fuzz_targets()) {
    const std::vector<fs::path> seeds = inputs_of(target, false);
    CAPTURE(target.name);
    CHECK_FALSE(seeds.empty());
    for (const fs::path& seed : seeds) {
      CAPTURE(seed);
      CHECK_NOTHROW(target.read(seed));
      const std::string text = read_user_file(seed);
      if (target.name == "colmap" || text.find('\0') != std::string::npos) continue;
      for (const std::string& saved :
           {"\xef\xbb\xbf" + with_line_ends(text, "\r\n"), with_line_ends(text, "\r"),
            as_utf16(with_line_ends(text, "\r\n"), false), as_utf16(text, true)}) {
        CHECK(decode_text(saved) == text);
        CHECK_NOTHROW(target.read(folder.write("Café 1" + std::string(target.extension), saved)));
      }
    }
  }
}

TEST_CASE("No number of a scene, a prop, a clip or a gesture may be nan") {
  Scratch folder;
  for (const std::string_view name : {"scene", "prop", "keyframes", "gestures"}) {
    const FuzzTarget& target = *std::ranges::find(fuzz_targets(), name, &FuzzTarget::name);
    for (const fs::path& seed : inputs_of(target, false)) {
      Field root = read_yaml(seed);
      std::vector<Field*> numbers;
      gather_numbers(root, numbers);
      std::set<std::string> keys;
      for (Field* number : numbers) {
        if (!keys.insert(number->key + std::to_string(number->origin.line)).second) continue;
        CAPTURE(seed, number->key, number->origin.line);
        const std::string good = std::exchange(number->scalar, "nan");
        CHECK_THROWS_AS(target.read(folder.write("nan.yaml", to_yaml(root))), InputError);
        number->scalar = good;
      }
    }
  }
}

TEST_CASE("What the fuzzer found is read soundly or refused") {
  for (const FuzzTarget& target : fuzz_targets()) {
    const auto read_or_refuse = [&](const fs::path& file) {
      try {
        target.read(file);
      } catch (const InputError& error) {
        CHECK_FALSE(error.cause().empty());
      }
    };
    for (const fs::path& file : inputs_of(target, true)) {
      CAPTURE(file);
      CHECK_NOTHROW(read_or_refuse(file));
    }
  }
}

}  // namespace umwelt::test
