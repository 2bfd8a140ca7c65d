#pragma once
#include <optional>
#include <string>
#include <vector>

#include "assets/field.hpp"

namespace umwelt {

struct Directive;
struct Scene;

/// An outside mind's intent for one actor. It is kept as it was written, and read by the same code
/// when it is given and when it is replayed, so that the two cannot differ.
struct Order {
  std::string actor;
  Field intent;      ///< Nothing, to give her back to her own mind.
  std::string json;  ///< The same, on one line.
};

/// Those of one tick.
struct Orders {
  std::vector<Order> list;
};

// Each throws InputError.

/// Counting along the scene's list.
std::size_t actor_of(const Order& order, const Scene& scene);
std::optional<Directive> directive_of(const Order& order, const Scene& scene);
/// From a behaviour, which has no scene to check names against.
Directive directive_of(const Field& intent);
/// So that no tick fails half way.
void check_orders(const Orders& orders, const Scene& scene);

}  // namespace umwelt
