#pragma once

namespace umwelt {

/// From now on SIGINT, SIGTERM or SIGHUP only asks for a stop, and a closed pipe is an
/// error to whoever writes to it. Another, a second or more later, ends the program at once.
void catch_stop_signals();
bool stop_requested();

/// From now on a file that reaches `ulimit -f` is an error to its writer, as on a full disk.
void survive_file_size_limit();

}  // namespace umwelt
