#pragma once
#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
#include <optional>

// Each group of figures prints its rows. `data` is the folder of outside data, if there is one.
namespace umwelt::bench {

inline void row(std::string_view figure, std::string_view measured) {
  fmt::print("| {} | {} |\n", figure, measured);
  std::fflush(stdout);
}

void measure_handovers(const std::optional<std::filesystem::path>& data);
void measure_fetches(const std::optional<std::filesystem::path>& data);
void measure_passing(const std::optional<std::filesystem::path>& data);
void measure_catches(const std::optional<std::filesystem::path>& data);
void measure_sparring(const std::optional<std::filesystem::path>& data);
void measure_dynamics(const std::optional<std::filesystem::path>& data);
void measure_twins(const std::optional<std::filesystem::path>& data);
void measure_routes(const std::optional<std::filesystem::path>& data);
void measure_terrain(const std::optional<std::filesystem::path>& data);
void measure_sitting(const std::optional<std::filesystem::path>& data);
void measure_postures(const std::optional<std::filesystem::path>& data);
void measure_doorway(const std::optional<std::filesystem::path>& data);
void measure_soft(const std::optional<std::filesystem::path>& data);
void measure_doors(const std::optional<std::filesystem::path>& data);
void measure_gait(const std::optional<std::filesystem::path>& data);
void measure_gestures(const std::optional<std::filesystem::path>& data);
void measure_clips(const std::optional<std::filesystem::path>& data);
void measure_avatars(const std::optional<std::filesystem::path>& data);
void measure_tennis(const std::optional<std::filesystem::path>& data);
void measure_rooms(const std::optional<std::filesystem::path>& data);
void measure_crowds(const std::optional<std::filesystem::path>& data);
void measure_members(const std::optional<std::filesystem::path>& data);
void measure_speech(const std::optional<std::filesystem::path>& data);
void measure_requests(const std::optional<std::filesystem::path>& data);
void measure_garden(const std::optional<std::filesystem::path>& data);
void measure_cafe(const std::optional<std::filesystem::path>& data);
void measure_hearing(const std::optional<std::filesystem::path>& data);

}  // namespace umwelt::bench
