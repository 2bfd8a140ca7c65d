#pragma once
#include <span>
#include <unordered_map>
#include <vector>

#include "audio/acoustics/barriers.hpp"

namespace umwelt {

/// Points in the air over every floor, half a metre apart, each linked to the neighbours that it
/// has a clear line to. They are placed when first asked for and kept until their surroundings
/// change, so the graph costs what is used of it, and what it says depends on the barriers alone.
class Probes {
 public:
  using Index = std::uint32_t;
  struct Link {
    Index to;
    float length_m;
  };

  explicit Probes(const Barriers& barriers) : barriers_(barriers) {}

  /// The nearest that has a clear line to the point, if any near it has.
  std::optional<Index> nearest(const Vec3& point);
  /// Valid until the next call.
  std::span<const Link> links(Index probe);
  [[nodiscard]] const Vec3& position(Index probe) const { return probes_[probe].position; }
  /// Every index is below this.
  [[nodiscard]] std::size_t size() const { return probes_.size(); }
  [[nodiscard]] std::size_t link_count() const { return links_.size(); }

  /// The barriers have changed within these bounds.
  void forget(const Box& bounds);
  void forget_all();

 private:
  struct Range {
    Index first = 0;
    Index end = 0;
  };
  struct Probe {
    Vec3 position;
    std::optional<Range> links;
  };

  Range column(int x, int z);

  const Barriers& barriers_;
  std::unordered_map<std::uint64_t, Range> columns_;
  std::vector<Probe> probes_;
  std::vector<Link> links_;
};

}  // namespace umwelt
