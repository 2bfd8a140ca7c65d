#pragma once
#include <filesystem>
#include <string>

#include "app/live/clock.hpp"

namespace umwelt {

/// A participant's place in an experiment's folder, and the session that begins now.
struct Enrolment {
  std::string id;
  std::filesystem::path folder;
  std::size_t order = 0;  ///< Which order of blocks they get, from 0. It never changes.
  int session = 1;
  ClockAnchor began;
};

/// Throws InputError unless it can name a participant.
void check_participant_id(const std::string& id);

/// Notes a new session in the participant's folder. An id that ends in a number gets the order of
/// that number, counting from 1, and any other the next in turn.
Enrolment enrol(const std::filesystem::path& experiment_folder, const std::string& id);

}  // namespace umwelt
