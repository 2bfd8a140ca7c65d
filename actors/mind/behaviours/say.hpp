#pragma once
#include "actors/line.hpp"
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// For `Intent::say`, beside whatever else she does. It has the places, as she believes them, of
/// the person `to` and of all that the text names.
std::shared_ptr<const Line> line_of(const Me& me, std::string text, std::string_view to = {});

/// Turn to someone, look at them and speak. Succeeds when the words end. With nobody named it is
/// for the nearest person in sight. She does not look for someone whose place she does not know.
Behaviour say(std::string text, std::string to = {});
/// Likewise, with the level and the recording of a line.
Behaviour say(Line line);
/// Succeeds as the words begin, and they go on beside whatever she does next.
Behaviour start_saying(Line line);

}  // namespace umwelt
