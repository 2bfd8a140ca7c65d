#pragma once
#include <limits>
#include <mutex>
#include <vector>

#include "audio/acoustics/probes.hpp"
#include "core/pooled.hpp"

namespace umwelt {

/// Finds the shortest way through the air between two points. Any number of threads may ask at
/// once: what is kept between questions saves work, and changes no answer.
class Routes {
 public:
  explicit Routes(const Barriers& barriers) : barriers_(barriers), probes_(barriers) {}

  /// From `from` by each corner to `to`. Empty if there is none of about `longest_m` or less.
  [[nodiscard]] pooled::Vector<Vec3> find(const Vec3& from, const Vec3& to, float longest_m) const;

  /// Places the probes round a point now, so that the first sound there need not wait for them.
  void prepare(const Vec3& point);
  /// The barriers have changed within these bounds.
  void forget(std::span<const Box> changed);

 private:
  /// Dijkstra's search from one probe, taken only as far as has been needed.
  class Flood {
   public:
    /// Afresh, in the memory that it has.
    void start_from(Probes::Index start);
    [[nodiscard]] Probes::Index start() const { return start_; }
    /// Whether it gets there within the length. Without a goal, it only spreads.
    bool reach(std::optional<Probes::Index> goal, float longest_m, Probes& probes);
    [[nodiscard]] Probes::Index before(Probes::Index probe) const { return steps_[probe].before; }

   private:
    struct Step {
      float length_m = std::numeric_limits<float>::infinity();
      Probes::Index before = 0;
      bool settled = false;
    };
    void offer(Probes::Index probe, float length_m, Probes::Index before);

    Probes::Index start_ = 0;
    std::vector<Step> steps_;             ///< By probe.
    std::vector<Probes::Link> frontier_;  ///< A heap.
    std::size_t settled_ = 0;
  };

  Flood& flood_from(Probes::Index start) const;
  [[nodiscard]] pooled::Vector<Vec3> by_probes(const Vec3& from, const Vec3& to,
                                               float longest_m) const;

  const Barriers& barriers_;
  mutable std::mutex mutex_;
  mutable Probes probes_;
  mutable std::vector<Flood> floods_;  ///< The latest used first.
};

}  // namespace umwelt
