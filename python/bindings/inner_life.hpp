#pragma once
#include "actors/mind/pilot.hpp"
#include "python/bindings/values.hpp"

// All that a mind in Python is given. It is made of an actor's belief, which has no way to the
// world. The keys are the fields of the classes in umwelt/percepts.py and umwelt/belief.py.
namespace umwelt::python {

/// The last glance that she has taken in. Nothing before her first.
nb::object sight_of(const Belief& belief);
nb::dict body_of(const Feeling& self, const Belief& belief);
// Those that came to her senses after a tick.
nb::list sounds_of(const Belief& belief, Tick after);
nb::list touches_of(const Belief& belief, Tick after);
nb::object ending_of(const Pilot& pilot);

nb::list tracks_of(const Belief& belief, bool is_omniscient);
/// A byte for each point of three floats: an `Occupancy`.
nb::bytes occupancy_of(const Belief& belief, const nb::bytes& points);

}  // namespace umwelt::python
