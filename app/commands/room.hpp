#pragma once
#include "app/options.hpp"

namespace umwelt {

/// Where a real room comes from: one of the three, or a file and what is traced in addition.
struct RoomSource {
  std::filesystem::path file;
  bool detect = false;  ///< From the planes that the headset's runtime knows.
  bool trace = false;   ///< From the user's hand or controller.
};

/// Saves the room as the scene file `options.out`.
int room_command(const RoomSource& source, const Options& options);

}  // namespace umwelt
