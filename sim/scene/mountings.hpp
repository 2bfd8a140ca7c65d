#pragma once
#include "assets/field.hpp"
#include "world/mounting.hpp"

namespace umwelt {

/// The `hinge`, `slider`, `button` or `mover` of an entry of `things`. Null if it has none.
const Field* mount_of(const Field& entry);
/// It is not whole until it is fastened.
Mounting read_mounting(const Field& mount, const Thing& form);
/// Fixes it where the scene has put the thing, and takes `pose` from there to where it starts.
void fasten(Mounting& mounting, Transform& pose);
float usual_mass_kg(const Mounting& mounting, const Thing& form);

}  // namespace umwelt
