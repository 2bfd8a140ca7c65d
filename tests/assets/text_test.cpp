#include "assets/text.hpp"

#include "assets/user_file.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scratch.hpp"

namespace umwelt::test {

using namespace std::string_literals;

TEST_CASE("Bytes become UTF-8 with LF, whatever their mark and their line ends") {
  const std::string bytes = GENERATE("é\n\n🙂"s, "\xef\xbb\xbfé\r\n\r\n🙂\x1a"s, "é\r\r🙂"s,
                                     "\xff\xfe\xe9\0\r\0\n\0\n\0\x3d\xd8\x42\xde"s,
                                     "\xfe\xff\0\xe9\0\n\0\n\xd8\x3d\xde\x42"s);
  CHECK(decode_text(bytes) == "é\n\n🙂");
  CHECK(decode_text("").empty());
}

TEST_CASE("A row gives the same numbers with blanks, commas, or semicolons and decimal commas") {
  const std::string line =
      GENERATE("1.5 2\t-3.25", " 1.5,2,-3.25", "1.5, 2, -3.25", "1,5;2;-3,25;", "1,5 2 \u22123,25",
               R"("1.5","2","-3.25")", R"("1,5";"2";"-3,25")");
  CAPTURE(line);
  std::vector<double> numbers;
  for (const std::string_view word : split_row(line, 9))
    numbers.push_back(parse_number(word).value());
  CHECK(numbers == std::vector{1.5, 2.0, -3.25});
}

TEST_CASE("Only a finite number is a number") {
  for (const char* word : {"", "nan", "inf", "-inf", "1e999", "1.234,5", "1,2,3", "2 m", "+"})
    CHECK_FALSE(parse_number(word));
}

TEST_CASE("A file is found as another system names it, unless that could mean two") {
  Scratch folder;
  const std::filesystem::path& top = folder.path();
  const std::filesystem::path file = folder.write("Mes modèles/Évier.GLB", "");
  CHECK(locate(top, "mes MODÈLES\\évier.glb") == file);
  CHECK(locate(top, "Mes mode\u0300les/E\u0301vier.GLB") == file);
  CHECK(locate("elsewhere", (top / "MES MODÈLES/Évier.glb").string()) == file);
  CHECK_FALSE(exists(locate(top, "Mes modeles/Evier.GLB")));
  const std::filesystem::path twin = folder.write("Mes modèles/évier.glb", "");
  CHECK(locate(top, "Mes modèles/évier.glb") == twin);
  CHECK_FALSE(exists(locate(top, "Mes modèles/ÉVIER.glb")));
}

TEST_CASE("A folder, a device and a file past its limit are refused unread") {
  Scratch folder;
  const std::filesystem::path large = folder.write("large", "");
  resize_file(large, 2U << 20U);
  check_refused([&] { return read_user_text(folder.path()); }, "this is a folder");
  check_refused([&] { return read_user_text("/dev/null"); }, "not an ordinary file");
  check_refused([&] { return read_user_text(large, 1); }, "over the limit of 1 MB");
}

}  // namespace umwelt::test
