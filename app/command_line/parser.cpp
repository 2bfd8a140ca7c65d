#include "app/command_line/parser.hpp"

#include <CLI/CLI.hpp>
#include <cstdio>
#include <list>

#include "app/command_line/command.hpp"
#include "app/options.hpp"
#include "app/posix/signals.hpp"
#include "assets/field.hpp"
#include "assets/user_file.hpp"
#include "sim/records/build.hpp"

namespace umwelt {
namespace {

class ParsedCommand : public Command {
 public:
  ParsedCommand(CLI::App& parser, std::span<const TaskSignature> tasks) : parser_(parser) {
    added_tasks.assign(tasks.begin(), tasks.end());
  }

  void value(const char* name, const char* form, const char* help,
             std::function<void(Text)> take) override {
    CLI::Option* option =
        parser_.add_option_function<std::string>(name, take, help)->type_name(form);
    if (option->nonpositional()) option->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  }
  void values(const char* name, const char* form, const char* help,
              std::vector<std::string>& into) override {
    parser_.add_option(name, into, help)->type_name(form)->allow_extra_args(false);
  }
  void arguments(const char* name, const char* help, std::vector<std::string>& into, int fewest,
                 int most) override {
    parser_.add_option(name, into, help)
        ->required()
        ->expected(fewest, most)
        ->option_text("REQUIRED");
  }
  void flag(const char* name, const char* help, std::function<void()> take) override {
    parser_.add_flag_callback(name, std::move(take), help);
  }
  void require(const char* name) override { parser_.get_option(name)->required(); }
  [[nodiscard]] bool was_given(const char* name) const override { return parser_.count(name) > 0; }

  [[nodiscard]] bool is_chosen() const { return parser_.parsed(); }

 private:
  CLI::App& parser_;
};

/// The parser would only say that the words were not expected.
void check_command_comes_first(const std::string& word, const CLI::App& program,
                               const std::vector<std::string_view>& commands) {
  if (std::ranges::count(commands, word) > 0 || program.get_option_no_throw(word) != nullptr)
    return;
  const std::string shown = printable(word);
  throw InputError({shown}, word.starts_with('-')
                                ? "name a command first, as in `" + program.get_name() + " run " +
                                      shown + "`; --help lists them"
                                : "there is no such command" + suggestion(word, commands));
}

int parse_and_act(int argc, const char* const* argv, std::span<const TaskSignature> added_tasks) {
  CLI::App program("Virtual humans who know only what they have sensed.",
                   std::filesystem::path(argv[0]).filename().string());
  program.set_version_flag("--version", "umwelt " + std::string(program_version()));
  program.require_subcommand(0, 1);
  std::list<ParsedCommand> commands;
  std::vector<std::string_view> names;
  add_all_commands([&](const char* name, const char* help) -> Command& {
    names.emplace_back(name);
    return commands.emplace_back(*program.add_subcommand(name, help), added_tasks);
  });
  if (argc > 1) check_command_comes_first(argv[1], program, names);
  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? exit_code::ran : exit_code::bad_input;
  }
  const auto chosen = std::ranges::find_if(commands, &ParsedCommand::is_chosen);
  if (chosen != commands.end()) return chosen->action();
  std::fputs(program.help().c_str(), stderr);
  return exit_code::bad_input;
}

}  // namespace

int run_program(int argc, const char* const* argv, std::span<const TaskSignature> added_tasks) {
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // Into a pipe too, news comes as it happens.
  survive_file_size_limit();
  try {
    return parse_and_act(argc, argv, added_tasks);
  } catch (const InputError& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return exit_code::bad_input;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "umwelt: %s\n", error.what());
    return exit_code::fault;
  }
}

}  // namespace umwelt
