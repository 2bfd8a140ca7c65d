#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "core/input.hpp"

// user.csv: a row of tracking for each moment. A row reads back as the very floats written.
namespace umwelt {

struct TrackingSample {
  double time_s = 0;
  Tracking tracking;
};

std::string user_csv_header();
std::string user_csv_row(const TrackingSample& sample);

/// Columns are found by name, and only the time and the head's are needed. A last line that was
/// cut short is left out. Throws InputError, naming `file`.
std::vector<TrackingSample> parse_user_csv(std::string_view text, const std::string& file);

/// Two to three hours of tracking.
constexpr std::size_t largest_user_csv_mb = 1024;

}  // namespace umwelt
