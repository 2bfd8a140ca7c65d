#pragma once
#include <optional>

#include "actors/crowd/setup.hpp"
#include "core/strokes.hpp"

namespace umwelt::crowd {

/// The field of each destination, as the strokes drawn so far have bent it.
class Directions {
 public:
  /// Past this, the oldest stroke is rubbed out.
  static constexpr std::size_t most_strokes = 100;

  explicit Directions(const CrowdsSetup& setup);

  /// The fields change one by one, as `work` gets to them.
  void draw(const Strokes& strokes);
  /// Does a tick's worth of the marching.
  void work();

  /// Null for `nowhere`.
  [[nodiscard]] const NavigationField* to(DestinationId destination) const {
    return destination == nowhere ? nullptr : fields_[destination].get();
  }
  [[nodiscard]] const std::shared_ptr<const Strokes>& drawn() const { return drawn_; }

 private:
  const CrowdsSetup* setup_;
  std::vector<std::shared_ptr<const NavigationField>> fields_;
  std::shared_ptr<const Strokes> drawn_;
  std::size_t next_ = 0;   ///< The field in hand.
  std::size_t stale_ = 0;  ///< How many, from that one on and round, are yet to be started.
  std::optional<FieldMarch> march_;
};

}  // namespace umwelt::crowd
