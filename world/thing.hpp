#pragma once
#include <cstdint>
#include <memory>
#include <string>

#include "assets/model.hpp"
#include "core/ids.hpp"
#include "core/lookalikes.hpp"
#include "core/shape.hpp"

namespace umwelt {

struct Elastic;
struct Mounting;

/// What physics takes a thing for. The primitives fill its bounds; a cylinder stands along Y.
enum class Solid : std::uint8_t { mesh, box, sphere, cylinder };

/// What a thing is made of, which decides what light and sound get through it.
enum class Stuff : std::uint8_t { plaster, brick, wood, metal, glass, cloth };

/// What does not change about a thing.
struct Thing {
  EntityId id = EntityId::none;
  std::string name;
  std::shared_ptr<const Model> model;
  std::shared_ptr<const Shape> shape;  ///< All of the model's triangles.
  Solid solid = Solid::mesh;
  float mass_kg = 0;  ///< 0 for a thing that never moves.

  Stuff stuff = Stuff::plaster;
  std::shared_ptr<const Lookalikes> alike;  ///< Null if it looks like nothing else.
  /// Of a ball made for play, the share of its speed that it keeps off something hard. Else 0.
  float bounce = 0;
  std::shared_ptr<const Elastic> soft;  ///< Null unless it is a ball that dents.
  /// Null unless it is on a hinge or a slider, or is a button or a mover. Then it has a mass.
  std::shared_ptr<const Mounting> mounting;
  /// Stands in for something in the viewer's own room or footage. Only pictures heed this.
  bool real = false;

  [[nodiscard]] bool movable() const { return mass_kg > 0; }
  /// Its id in percepts.
  [[nodiscard]] EntityId seems() const { return alike ? alike->id() : id; }
};

}  // namespace umwelt
