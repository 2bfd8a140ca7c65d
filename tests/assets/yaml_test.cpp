#include "assets/yaml.hpp"

#include <fmt/format.h>

#include <utility>

#include "assets/overrides.hpp"
#include "assets/text.hpp"
#include "assets/user_file.hpp"
#include "core/random.hpp"
#include "tests/support/refusal.hpp"

namespace umwelt::test {
namespace {

Field parse(std::string_view text) { return parse_yaml(text, "f.yaml"); }

}  // namespace

TEST_CASE("YAML reads the same however it was saved") {
  const std::string clean = "a: 1.5\nb:\n  - [1, 2, 3]\n  - {c: yes}\n";
  std::string utf16 = "\xff\xfe";
  for (const char c : clean) utf16 += {c, '\0'};
  for (const std::string& text :
       {"\xef\xbb\xbf" + clean, "# Note\n---\n" + clean + "\n\n  \n---\n", utf16,
        std::string("a: 1.5 \r\nb:\r\n  - [1, 2, 3]\r\n  - {c: yes}")}) {
    CAPTURE(text);
    CHECK(to_yaml(parse(decode_text(text))) == to_yaml(parse(clean)));
  }
}

TEST_CASE("Getters give values, or the file, line, key and what was expected") {
  const Field root = parse(
      "n: +2.5e1\nbig: 18446744073709551615\nflag: Off\n\nword: 1,5\nv: [1, .nan, 3]\ngrey: "
      "'#808080'\nbare: #ff0000\n");
  CHECK(root["n"].number({0, 25}) == 25);
  CHECK(root["big"].whole(0, ~std::uint64_t{0}) == ~std::uint64_t{0});
  CHECK_FALSE(root["flag"].boolean());
  CHECK(root["grey"].colour().x() == Approx(0.2159).margin(1e-4));
  CHECK(root.number_or("absent", 7, {0, 1}) == 7);
  check_refused([&] { return root["n"].number({0, 1}); },
                "f.yaml:1: `n` must be a number from 0 to 1, not `+2.5e1`");
  check_refused([&] { return root["word"].number({0, 9}); }, "f.yaml:5: `word` must be a number");
  check_refused([&] { return root["v"].triple(); }, "f.yaml:6: `v` must be a number");
  check_refused([&] { return root["v"].pair(); }, "not a list of 3");
  check_refused([&] { return root["bare"].colour(); }, "with its quotes");
  check_refused([&] { return root["absent"]; }, "`absent` is missing");
  check_refused([&] { parse("a: 1\nheigth: 2").allow({"a", "width", "height"}); },
                "f.yaml:2: unknown key `heigth`; did you mean `height`?");
}

TEST_CASE("A format's keys may be in any case, and the user's own stay as they are") {
  Field root = parse("{At: [1], Likes: {Ada: {How: 1}}, SET: {A.b: {C: 2}}, List: [{Name: Bo}]}");
  lower_keys(root, {"likes"}, {"set"});
  CHECK(
      to_yaml(root) ==
      to_yaml(parse("{at: [1], likes: {Ada: {how: 1}}, set: {A.b: {C: 2}}, list: [{name: Bo}]}")));
  root = parse("at: 1\nAT: 2");
  check_refused([&] { lower_keys(root, {}); }, ":2: the key `at` is given twice");
}

TEST_CASE("Aliases and merges are written out") {
  const Field root = parse("base: &b {x: 1, y: 2}\nmore: {<<: *b, y: 5}\n");
  CHECK(root["more"]["x"].text() == "1");
  CHECK(root["more"]["y"].text() == "5");
}

TEST_CASE("Broken and boundless YAML is refused") {
  std::string laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 20; ++i)
    laughs += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
  const std::vector<std::pair<std::string, std::string>> cases{
      {"a: 1\nb: 2\na: 3\n", "f.yaml:3: the key `a` is given twice"},
      {"a: [1, 2\nb: 3\n", "this is not YAML"},
      {"a: 1\n---\nb: 2\n", "f.yaml:3: a second document"},
      {"a:\n\t- 1\n\t- 2\n", "not tabs"},
      {"a: &a [*a]", "inside its own anchor"},
      {std::string(5000, '['), "over the limit of 32 deep"},
      {laughs, "over the limit of 500000 values"},
      {std::string(5'000'000, ' '), "over the limit of 4 MB"},
  };
  for (const auto& bad : cases) check_refused([&] { return parse(bad.first); }, bad.second);
}

TEST_CASE("Any text comes back from being written as YAML") {
  const std::vector<std::string> pieces{"a", " ", ": ", "#", "\"", "'",    "\\", ",",
                                        "[", "}", "-",  "*", "&",  "null", "~",  "é",
                                        "❤", "?", "|",  "%", "@",  "`",    ":"};
  Random random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    std::string text;
    for (int i = 0; i <= trial % 4; ++i) text += pieces[random.next() % pieces.size()];
    Field root;
    root.entry("block").assign(text);
    root.entry("flow").entry("inner").assign(text);
    CAPTURE(to_yaml(root));
    const Field again = parse(to_yaml(root));
    REQUIRE(again["block"].scalar == text);
    REQUIRE(again["flow"]["inner"].scalar == text);
  }
}

TEST_CASE("An override reaches items by name or index, and makes and removes keys") {
  Field root = parse("people:\n  - {name: a, on: true}\n  - {name: a.b, at: [1, 2, 3], old: 1}\n");
  for (const char* assignment : {"people.a.on.deep.er=4", "people.a.b.at.1=9",
                                 "people.1.old=", "tint=#102030", "list=[1, {x: 2}]"}) {
    apply_override(root, assignment);
  }
  CHECK(to_yaml(root) == to_yaml(parse("people:\n  - {name: a, on: {deep: {er: 4}}}\n  - {name: "
                                       "a.b, at: [1, 9, 3]}\ntint: '#102030'\nlist: [1, {x: 2}]")));
  check_refused([&] { apply_override(root, "people.c.at=1"); },
                "--set people.c.at=1: `people` has no item `c`");
  check_refused([&] { apply_override(root, "people"); }, "KEY.PATH=VALUE");
  check_refused([&] { return root["tint"].number({0, 1}); }, "--set tint=#102030: ");
}

TEST_CASE("Printable text keeps UTF-8 and loses all else") {
  CHECK(printable("Tür ❤ 😀") == "Tür ❤ 😀");
  CHECK(printable("T\xfcr\n\x1b\xc0\x80\xed\xa0\x80\xe2") == "T_r________");
}

}  // namespace umwelt::test
