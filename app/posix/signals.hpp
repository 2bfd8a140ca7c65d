#pragma once

namespace umwelt {

/// From now on SIGINT or SIGTERM only asks for a stop, and a closed pipe is an
/// error to whoever writes to it. Another, a second or more later, ends the program at once.
void catch_stop_signals();
bool stop_requested();

}  // namespace umwelt
