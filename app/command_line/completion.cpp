// Scripts that complete the command line, written from the same description that it is parsed by.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <list>

#include "app/command_line/command.hpp"
#include "app/options.hpp"

namespace umwelt {
namespace {

/// A flag or an argument.
struct Slot {
  std::string name;
  std::string form;
  std::string help;
  bool takes_value = true;
  bool repeats = false;
  std::vector<std::string_view> words = {};

  [[nodiscard]] bool is_flag() const { return name.starts_with('-'); }
  [[nodiscard]] bool takes_folder() const { return name == "DIR" || form == "DIR"; }
  [[nodiscard]] bool takes_file() const {
    if (!is_flag()) return !takes_folder() && name != "KIND" && name != "NAME" && name != "SHELL";
    return form == "FILE" || form == "PATH" || form.starts_with("F.");
  }
};

struct Outline : Command {
  Outline(const char* its_name, const char* its_help) : title(its_name), summary(its_help) {}

  void value(const char* name, const char* form, const char* help,
             std::function<void(Text)> /*take*/) override {
    slots.push_back({name, form, help});
  }
  void values(const char* name, const char* form, const char* help,
              std::vector<std::string>& /*into*/) override {
    slots.push_back({name, form, help, true, true});
  }
  void arguments(const char* name, const char* help, std::vector<std::string>& into, int /*fewest*/,
                 int /*most*/) override {
    values(name, "", help, into);
  }
  void flag(const char* name, const char* help, std::function<void()> /*take*/) override {
    slots.push_back({name, "", help, false});
  }
  void suggest(const char* name, const std::vector<std::string_view>& words) override {
    std::ranges::find(slots, name, &Slot::name)->words = words;
  }
  void require(const char* /*name*/) override {}
  [[nodiscard]] bool was_given(const char* /*name*/) const override { return false; }

  std::string title;
  std::string summary;
  std::vector<Slot> slots{{"--help", "", "Describe this command", false}};
};

using Outlines = std::list<Outline>;

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) result += '\\';
    result += letter;
  }
  return result;
}

/// One word, for any of the shells.
std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return word + "'";
}

std::string bash_script(const Outlines& commands) {
  std::string titles;
  std::string cases;
  for (const Outline& command : commands) {
    titles += command.title + ' ';
    std::string flags;
    int place = 0;
    for (const Slot& slot : command.slots) {
      if (slot.is_flag()) flags += slot.name + ' ';
      if (!slot.takes_value) continue;
      const std::string key = slot.is_flag() ? slot.name
                              : slot.repeats ? "[0-9]*"
                                             : std::to_string(place++);
      cases += fmt::format("    {}:{}) words='{}' paths={} ;;\n", command.title, key,
                           fmt::join(slot.words, " "),
                           slot.takes_folder() ? "-d" : (slot.takes_file() ? "-f" : ""));
    }
    cases += fmt::format("    {}:flags) words='{}' ;;\n", command.title, flags);
  }
  return fmt::format(R"(# Written by `umwelt completion bash`.
# Sets words and paths for COMMAND:FLAG or COMMAND:PLACE, and fails if that takes no value.
_umwelt_value() {{
  words= paths=
  case $1 in
{}    *) return 1 ;;
  esac
}}

_umwelt() {{
  local command=${{COMP_WORDS[1]}} current=$2 words paths flag= place=0 word
  COMPREPLY=()
  if ((COMP_CWORD == 1)); then
    words='{}--help --version'
  else
    # Bash splits KEY=VALUE and A:B into three words.
    for word in "${{COMP_WORDS[@]:2:COMP_CWORD-2}}"; do
      if [[ $word = [=:] ]]; then flag=${{flag:-joined}}
      elif [[ $flag ]]; then flag=
      elif [[ $word != -* ]]; then place=$((place + 1))
      elif _umwelt_value "$command:$word"; then flag=$word
      fi
    done
    [[ $flag || $current != -* ]] || flag=flags
    _umwelt_value "$command:${{flag:-$place}}" || [[ $flag ]] || _umwelt_value "$command:flags"
  fi
  mapfile -t COMPREPLY < <(compgen $paths -W "$words" -- "$current")
  [[ -z $paths ]] || compopt -o filenames 2>/dev/null
  return 0
}}
complete -F _umwelt umwelt
)",
                     cases, titles);
}

std::string zsh_action(const Slot& slot) {
  if (slot.takes_folder()) return "_files -/";
  if (slot.words.empty()) return slot.takes_file() ? "_files" : " ";
  const std::string list = fmt::format("({})", fmt::join(slot.words, " "));
  return slot.takes_file() ? "{_alternative \"names:name:" + list + "\" files:file:_files}" : list;
}

std::string zsh_spec(const Slot& slot) {
  std::string spec = slot.repeats ? "*" : "";
  if (slot.is_flag())
    spec +=
        fmt::format("{}{}[{}]", slot.name, slot.takes_value ? "=" : "", escaped(slot.help, "[]"));
  if (slot.takes_value)
    spec += fmt::format(":{}:{}", escaped(slot.is_flag() ? slot.form : slot.help, ":"),
                        zsh_action(slot));
  return shell_word(spec);
}

std::string zsh_script(const Outlines& commands) {
  std::string titles;
  std::string cases;
  for (const Outline& command : commands) {
    titles += "\n    " + shell_word(command.title + ":" + command.summary);
    cases += "    " + command.title + ") _arguments";
    for (const Slot& slot : command.slots) cases += " \\\n      " + zsh_spec(slot);
    cases += " ;;\n";
  }
  return fmt::format(R"(#compdef umwelt
# Written by `umwelt completion zsh`.
_umwelt() {{
  local -a verbs=({}
    '--help:List the commands' '--version:Print the version')
  if ((CURRENT == 2)); then
    _describe command verbs
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
{}  esac
}}

if [[ $zsh_eval_context[-1] = loadautofunc ]]; then _umwelt "$@"; else compdef _umwelt umwelt; fi
)",
                     titles, cases);
}

std::string fish_script(const Outlines& commands) {
  std::string script = "# Written by `umwelt completion fish`.\ncomplete -c umwelt -f\n";
  for (const Outline& command : commands) {
    script += fmt::format("complete -c umwelt -n __fish_use_subcommand -a {} -d {}\n",
                          command.title, shell_word(command.summary));
    for (const Slot& slot : command.slots) {
      script +=
          fmt::format("complete -c umwelt -n '__fish_seen_subcommand_from {}'", command.title);
      if (slot.is_flag()) {
        script += fmt::format(" -l {} -d {}{}", slot.name.substr(2), shell_word(slot.help),
                              slot.takes_value ? " -r" : "");
      }
      script += slot.takes_file() || slot.takes_folder() ? " -F" : " -f";
      script += slot.words.empty() ? "\n" : fmt::format(" -a '{}'\n", fmt::join(slot.words, " "));
    }
  }
  return script;
}

std::string completion_script(Text shell) {
  Outlines commands;
  add_all_commands([&](const char* name, const char* help) -> Command& {
    return commands.emplace_back(name, help);
  });
  if (shell == "bash") return bash_script(commands);
  if (shell == "zsh") return zsh_script(commands);
  if (shell == "fish") return fish_script(commands);
  throw InputError({"completion"}, "'" + shell + "' is none of bash, zsh and fish");
}

}  // namespace

void add_completion_command(const AddCommand& add) {
  Command& command = add("completion", "Print a script that completes these commands in a shell");
  auto& shell = command.keep<std::string>();
  command.required_text("SHELL", "", "bash, zsh or fish", shell);
  command.suggest("SHELL", {"bash", "zsh", "fish"});
  command.action = [&] {
    fmt::print("{}", completion_script(shell));
    return exit_code::ran;
  };
}

}  // namespace umwelt
