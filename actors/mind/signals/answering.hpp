#pragma once
#include "actors/mind/mind.hpp"
#include "actors/mind/signals/repertoire.hpp"

namespace umwelt {

/// Answers gestures whenever her task leaves her at leisure, and halts a walk at a raised palm.
/// A halt or an errand holds the task up. Any other answer goes on beside it, and gives way as soon
/// as the task needs her. A null repertoire is the usual one.
Mind::Overseer answering(std::shared_ptr<const Repertoire> repertoire);

}  // namespace umwelt
