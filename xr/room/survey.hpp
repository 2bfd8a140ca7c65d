#pragma once
#include <array>
#include <cstdint>
#include <string>

#include "assets/real_room.hpp"

namespace umwelt {

enum class SurveyCommand : std::uint8_t { next, undo, label };

/// What the user is asked to do.
struct Prompt {
  std::string title;
  std::string words;
  /// What each SurveyCommand is called just now; empty if it does nothing.
  std::array<std::string, 3> commands;
  std::string trouble;  ///< Why the last touch or command was refused.

  bool operator==(const Prompt&) const = default;
};

/// What there is to show of a survey. Its rooms have no scan.
struct SurveySketch {
  RealRoom room;
  std::optional<std::size_t> chosen;  ///< The piece whose label would change.
  std::vector<Vec3> path;             ///< The points touched so far of what is being traced.
  std::optional<RealRoom> plan;       ///< A room to show as a small map, with its marks.
};

/// Something that the user finds out about the real room by touching it. It knows no device.
class Survey {
 public:
  virtual ~Survey() = default;

  virtual void touch(const Vec3& point) = 0;
  virtual void obey(SurveyCommand command) = 0;
  virtual void look(const Transform& /*head*/) {}

  [[nodiscard]] virtual Prompt prompt() const = 0;
  /// With what a touch at `tip` would add.
  [[nodiscard]] virtual SurveySketch sketch(const std::optional<Vec3>& tip) const = 0;
  [[nodiscard]] virtual bool is_done() const = 0;
};

}  // namespace umwelt
