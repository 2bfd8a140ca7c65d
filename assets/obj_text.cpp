#include "assets/obj_text.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <limits>

#include "assets/model_file.hpp"
#include "assets/text.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

/// Splitting a face into triangles takes time as the square of its corners.
constexpr std::size_t most_face_corners = 10'000;

struct Statement {
  std::string keyword;  ///< In lower case.
  std::string rest;
};

/// The next that is neither blank nor a comment. A backslash at a line's end continues it.
std::optional<Statement> next_statement(Lines& lines) {
  while (const auto first = lines.next()) {
    std::string line(trimmed(*first));
    if (line.empty() || line.starts_with('#')) continue;
    while (line.ends_with('\\')) {
      line.back() = ' ';
      line += trimmed(lines.next().value_or(""));
    }
    const std::string_view keyword = std::string_view(line).substr(0, line.find_first_of(" \t"));
    return Statement{lower_case(keyword),
                     std::string(trimmed(std::string_view(line).substr(keyword.size())))};
  }
  return std::nullopt;
}

std::vector<std::string_view> values_of(const Statement& statement, std::size_t most) {
  return split_words(std::string_view(statement.rest).substr(0, statement.rest.find('#')), " \t",
                     most);
}

class ObjTidier {
 public:
  explicit ObjTidier(const std::string& file) : origin_{file} {}

  std::string tidy(std::string_view text) && {
    Lines lines(text);
    while (const auto statement = next_statement(lines)) {
      origin_.line = lines.number();
      add(*statement);
    }
    for (const List& list : lists_) {
      if (list.highest > list.size) fail_for_lack(list, list.highest, list.highest_line);
    }
    if (triangles_ == 0) throw InputError({origin_.file}, "the model has no triangles");
    return std::move(tidy_);
  }

 private:
  /// Of positions, texture coordinates or normals. A face may name one that comes after it.
  struct List {
    std::string_view keyword;
    std::string_view noun;
    long size = 0;
    long highest = 0;
    int highest_line = 0;
  };

  void add(const Statement& statement) {
    const std::string& keyword = statement.keyword;
    if (keyword == "f") return add_face(statement);
    for (List& list : lists_) {
      if (keyword == list.keyword) return add_vector(statement, list);
    }
    const bool is_name =
        keyword == "o" || keyword == "g" || keyword == "usemtl" || keyword == "mtllib";
    if (is_name && !statement.rest.empty()) tidy_ += keyword + ' ' + statement.rest + '\n';
  }

  void add_vector(const Statement& statement, List& list) {
    const bool is_position = &list == lists_.data();
    std::vector<std::string_view> words = values_of(statement, 6);
    if (is_position && words.size() < 3) throw InputError(origin_, "a vertex needs x, y and z");
    const bool has_colour = is_position && words.size() == 6;
    words.resize(has_colour ? 6 : list.keyword == "vt" ? 2 : 3);
    tidy_ += list.keyword;
    for (const std::string_view word : words) {
      std::optional<double> number = parse_number(word);
      if (number && std::abs(*number) > std::numeric_limits<float>::max()) number.reset();
      // Exporters do write other things for the rest, which spoils only the looks.
      if (!number && is_position) {
        throw InputError(origin_, fmt::format("a vertex has `{}`, which is not a finite number",
                                              printable(word.substr(0, 30))));
      }
      fmt::format_to(std::back_inserter(tidy_), " {}", static_cast<float>(number.value_or(0)));
    }
    tidy_ += '\n';
    if (++list.size > 3 * static_cast<long>(most_model_triangles)) fail_for_size();
  }

  void add_face(const Statement& statement) {
    const std::vector<std::string_view> corners = values_of(statement, most_face_corners + 1);
    if (corners.size() > most_face_corners) {
      throw InputError(origin_,
                       fmt::format("a face is over the limit of {} corners", most_face_corners));
    }
    if (corners.size() < 3) return;
    tidy_ += 'f';
    for (const std::string_view corner : corners) add_corner(corner);
    tidy_ += '\n';
    if (triangles_ += corners.size() - 2; triangles_ > most_model_triangles) fail_for_size();
  }

  /// It is written as v, v/vt, v//vn or v/vt/vn. A negative number counts from the end.
  void add_corner(std::string_view corner) {
    std::string_view rest = corner;
    for (List& list : lists_) {
      const bool is_position = &list == lists_.data();
      if (rest.empty()) return;
      const std::string_view digits = rest.substr(0, rest.find('/'));
      rest.remove_prefix(std::min(rest.size(), digits.size() + 1));
      tidy_ += is_position ? ' ' : '/';
      if (digits.empty() && !is_position) continue;
      int index = 0;
      const char* const begin = std::to_address(digits.begin());
      const char* const end = begin + digits.size();
      if (std::from_chars(begin, end, index).ptr != end || index == 0) {
        throw InputError(origin_, fmt::format("a face has `{}` for a corner; they count from 1",
                                              printable(corner.substr(0, 30))));
      }
      if (index < -list.size) fail_for_lack(list, index, origin_.line);
      if (index > list.highest) {
        list.highest = index;
        list.highest_line = origin_.line;
      }
      tidy_ += std::to_string(index < 0 ? list.size + 1 + index : index);
    }
  }

  [[noreturn]] void fail_for_lack(const List& list, long index, int line) const {
    throw InputError({origin_.file, line},
                     fmt::format("a face names {} {}, of only {}", list.noun, index, list.size));
  }

  [[noreturn]] void fail_for_size() const {
    throw InputError(
        origin_, fmt::format("the model is over the limit of {} triangles", most_model_triangles));
  }

  Origin origin_;
  std::array<List, 3> lists_{{{"v", "vertex"}, {"vt", "texture coordinate"}, {"vn", "normal"}}};
  std::size_t triangles_ = 0;
  std::string tidy_;
};

}  // namespace

std::string tidy_obj(std::string_view text, const std::string& file) {
  return ObjTidier(file).tidy(text);
}

std::string tidy_mtl(std::string_view text) {
  std::string tidy;
  Lines lines(text);
  while (const auto statement = next_statement(lines)) {
    const auto& [keyword, rest] = *statement;
    if (keyword == "newmtl") tidy += "newmtl " + rest + '\n';
    if (tidy.empty()) continue;
    if (keyword == "map_kd") tidy += "map_Kd " + rest + '\n';
    if (keyword != "kd" && keyword != "d" && keyword != "tr") continue;
    const std::vector<std::string_view> words = values_of(*statement, 3);
    if (words.empty() ||
        !std::ranges::all_of(words, [](auto word) { return !!parse_number(word); }))
      continue;
    tidy += keyword == "kd" ? "Kd" : keyword == "tr" ? "Tr" : "d";
    for (const std::string_view word : words)
      tidy += fmt::format(" {:f}", std::clamp(parse_number(word).value_or(0), 0.0, 1.0));
    tidy += '\n';
  }
  return tidy + '\n';
}

}  // namespace umwelt
