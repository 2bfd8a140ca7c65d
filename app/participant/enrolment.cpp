#include "app/participant/enrolment.hpp"

#include <fmt/format.h>

#include "assets/user_file.hpp"
#include "assets/yaml.hpp"
#include "sim/records/files.hpp"
#include "sim/records/json_string.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = "participant_";
constexpr std::size_t longest_id = 64;

/// Any id gives a name of its own that every file system takes.
std::string escaped(const std::string& id) {
  std::string name;
  for (const char letter : id) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_plain = byte < 128 && (std::isalnum(byte) != 0 || letter == '-' || letter == '_');
    name += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return name;
}

std::size_t order_for(const std::string& id, const fs::path& experiment_folder) {
  constexpr std::size_t most_digits = 9;
  std::string digits = id.substr(id.find_last_not_of("0123456789") + 1);
  if (digits.size() > most_digits) digits.erase(0, digits.size() - most_digits);
  if (!digits.empty() && std::stoul(digits) > 0) return std::stoul(digits) - 1;
  return std::ranges::count_if(
      fs::directory_iterator(experiment_folder),
      [&](const fs::path& other) { return other.filename().string().starts_with(prefix); });
}

fs::path session_file(const fs::path& folder, int session) {
  return folder / fmt::format("session_{:03}.json", session);
}

}  // namespace

void check_participant_id(const std::string& id) {
  if (id.empty() || id.size() > longest_id || printable(id) != id)
    throw InputError({"--participant"},
                     fmt::format("an id is 1 to {} bytes of printable text", longest_id));
}

Enrolment enrol(const fs::path& experiment_folder, const std::string& id) {
  Enrolment enrolment{id, experiment_folder / (std::string(prefix) + escaped(id))};
  if (const fs::path first = session_file(enrolment.folder, 1); exists(first)) {
    enrolment.order = read_yaml(first)["order"].whole(1, 1'000'000'000) - 1;
  } else {
    enrolment.order = order_for(id, experiment_folder);
  }
  while (exists(session_file(enrolment.folder, enrolment.session))) ++enrolment.session;
  make_folder(enrolment.folder);
  replace_file(
      session_file(enrolment.folder, enrolment.session),
      fmt::format(
          "{{\n  \"format\": 1,\n  \"ppid\": {},\n  \"session_num\": {},\n  \"order\": {},\n"
          "  \"unix_time\": {:.6f},\n  \"steady_time\": {:.6f}\n}}\n",
          json_string(id), enrolment.session, enrolment.order + 1, enrolment.began.unix_s,
          enrolment.began.steady_s));
  return enrolment;
}

}  // namespace umwelt
