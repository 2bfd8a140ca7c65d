#pragma once
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "core/ids.hpp"

namespace umwelt {

/// Things that no sense can tell apart. In every percept each of them has the first one's id.
struct Lookalikes {
  /// A name to hand out: it goes to whichever is first met nearest to where its bearer started.
  struct Member {
    EntityId id = EntityId::none;
    std::string name;
    Vec3 start = Vec3::Zero();
  };

  std::string look;
  std::vector<Member> members;

  [[nodiscard]] EntityId id() const { return members.front().id; }
};

}  // namespace umwelt
