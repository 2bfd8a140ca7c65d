#pragma once
#include <memory>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "core/member_ids.hpp"
#include "core/member_state.hpp"
#include "core/pooled.hpp"

namespace umwelt {

class CrowdBodies;
struct Strokes;

/// A member of a crowd at one moment.
struct CrowdMember {
  Vec3 position;  ///< The point under her.
  Vec3 velocity_mps;
  float yaw_rad = 0;
  float height_m = 0;
  std::uint32_t number = 0;  ///< Within her crowd. It is never given twice.
  std::uint16_t crowd = 0;   ///< Counts along the scene's list.
  MemberState state = MemberState::gone;

  [[nodiscard]] bool present() const { return is_present(state); }
  [[nodiscard]] Transform ground() const { return {position, about_y(yaw_rad)}; }
};

/// Everyone in the scene's crowds. Crowds step less often than the world ticks, so this is a moment
/// within a step, and the ticks of one step share all but `share`.
struct CrowdView {
  /// How one member goes through the step. Places are (x, z), and `facing` is a unit vector.
  struct Passage {
    struct End {
      Vec2 place;
      Vec2 velocity_mps;
      Vec2 facing;
    };
    End from;
    End to;
    float height_m = 0;
    std::uint32_t number = 0;
    std::uint16_t crowd = 0;
    MemberState state = MemberState::gone;

    /// Whether she was there in the step before, in which that was at her index.
    [[nodiscard]] bool follows(const Passage& earlier) const {
      return is_present(earlier.state) && earlier.number == number && earlier.crowd == crowd;
    }
  };
  using Passages = pooled::Vector<Passage>;

  std::shared_ptr<const std::vector<std::string>> names;  ///< Of the crowds.
  /// A member keeps her index until she has gone. The list grows if crowds flow in.
  std::shared_ptr<const Passages> passages;
  std::shared_ptr<const CrowdBodies> bodies;
  float share = 0;  ///< Of the step, from 0 to 1.
  float floor_y = 0;
  std::shared_ptr<const Strokes> strokes;  ///< Those drawn so far. Null if there are none.
  bool will_empty = false;                 ///< Someone of a crowd that has an end has yet to leave.
  bool goes_on = false;                    ///< Some crowd has no end.

  [[nodiscard]] std::size_t size() const { return passages->size(); }
  [[nodiscard]] CrowdMember operator[](std::size_t index) const;
  [[nodiscard]] EntityId id_of(std::size_t index) const {
    const Passage& member = (*passages)[index];
    return member_id(member.number, member.crowd, static_cast<std::uint32_t>(names->size()));
  }
  /// As in "commuters.12".
  [[nodiscard]] std::string name_of(std::size_t index) const;
  /// The same, even if she has left.
  [[nodiscard]] std::string name_of(EntityId member) const;
};

/// `later`, taken `t` of the way from `earlier`, a tick before it. Either may be null.
std::shared_ptr<const CrowdView> mix(const std::shared_ptr<const CrowdView>& earlier,
                                     const std::shared_ptr<const CrowdView>& later, float t);

}  // namespace umwelt
