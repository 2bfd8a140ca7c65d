#pragma once
#include <charconv>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/task_order.hpp"

namespace umwelt {

using Text = const std::string&;

/// One of the program's commands, as it is described to the parser. That parser's header is slow to
/// compile, so only parser.cpp has it.
class Command {
 public:
  virtual ~Command() = default;

  /// A flag with a value; or, with no dashes in its name, an argument. Of repeats, the last counts.
  virtual void value(const char* name, const char* form, const char* help,
                     std::function<void(Text)> take) = 0;
  /// A flag that may be repeated.
  virtual void values(const char* name, const char* form, const char* help,
                      std::vector<std::string>& into) = 0;
  virtual void arguments(const char* name, const char* help, std::vector<std::string>& into,
                         int fewest, int most) = 0;
  virtual void flag(const char* name, const char* help, std::function<void()> take) = 0;
  virtual void require(const char* name) = 0;
  /// Words for a shell to complete the value with, once it has been described.
  virtual void suggest(const char* /*name*/, const std::vector<std::string_view>& /*words*/) {}
  /// Once it has been parsed.
  [[nodiscard]] virtual bool was_given(const char* name) const = 0;

  /// For a string or a path.
  template <class Into>
  void text(const char* name, const char* form, const char* help, Into& into) {
    value(name, form, help, [&into](Text text) { into = text; });
  }
  template <class Into>
  void required_text(const char* name, const char* form, const char* help, Into& into) {
    text(name, form, help, into);
    require(name);
  }
  template <class Into, class Number>
  void number(const char* name, const char* form, const char* help, Into& into, Number least,
              Number most);

  /// Somewhere for values to go, which lasts as long as the command.
  template <class Values>
  Values& keep() {
    return *static_cast<Values*>(kept_.emplace_back(std::make_shared<Values>()).get());
  }

  /// Gives the program's exit code.
  std::function<int()> action;
  /// Those that an outside program has brought, for every scene that the command loads.
  std::vector<TaskSignature> added_tasks;

 private:
  std::vector<std::shared_ptr<void>> kept_;
};

using AddCommand = std::function<Command&(const char* name, const char* help)>;

void add_scene_commands(const AddCommand& add);
void add_research_commands(const AddCommand& add);
void add_mixed_reality_commands(const AddCommand& add);
void add_gesture_commands(const AddCommand& add);
void add_completion_command(const AddCommand& add);

inline void add_all_commands(const AddCommand& add) {
  add_scene_commands(add);
  add_mixed_reality_commands(add);
  add_research_commands(add);
  add_gesture_commands(add);
  add_completion_command(add);
}

/// The shortest text that reads back as the number.
template <class Number>
std::string number_text(Number number) {
  std::string text(32, '\0');
  char* const first = text.data();
  if constexpr (std::integral<Number>) {
    text.resize(std::to_chars(first, first + text.size(), number).ptr - first);
  } else {
    text.resize(std::to_chars(first, first + text.size(), number, std::chars_format::fixed).ptr -
                first);
  }
  return text;
}

/// All of `text` as a number within the bounds. Unlike CLI11's, it takes neither "nan" nor a
/// negative number for an unsigned one.
template <class Number>
Number flag_number(const std::string& flag, Text text, Number least, Number most) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error == std::errc() && stop == end && number >= least && number <= most) return number;
  throw InputError({flag}, "'" + text + "' is not a " + (std::integral<Number> ? "whole " : "") +
                               "number from " + number_text(least) + " to " + number_text(most));
}

template <class Into, class Number>
void Command::number(const char* name, const char* form, const char* help, Into& into, Number least,
                     Number most) {
  value(name, form, help, [=, &into](Text text) { into = flag_number(name, text, least, most); });
}

}  // namespace umwelt
