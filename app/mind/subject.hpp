#pragma once
#include "app/mind/mannequins.hpp"
#include "perception/memory/belief.hpp"
#include "render/diagram/diagram.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// The actor whose mind is shown.
struct Subject {
  const Belief& belief;
  const Glance& glance;
  std::string_view reason;
  const PersonState& self;
  const Snapshot& world;
  bool inside;  ///< Then nothing that she does not know may be drawn.

  [[nodiscard]] const std::string& name() const { return self.person->name; }
  [[nodiscard]] float seconds_since(Tick tick) const {
    return static_cast<float>(seconds_at(belief.now() - tick));
  }
};

// The stages of the mind's eye. Each adds its own marks to the diagram.

/// Where she believes things and people are, beside the truth, and what she thinks others believe.
void draw_beliefs(const Subject& subject, Mannequins& mannequins, Diagram& diagram);
/// Her field of view and her gaze.
void draw_sight(const Subject& subject, Diagram& diagram);
void draw_hearing(const Subject& subject, Diagram& diagram);
void draw_touch(const Subject& subject, Mannequins& mannequins, Diagram& diagram);

}  // namespace umwelt
