#pragma once
#include <memory>
#include <optional>
#include <string>

#include "app/live/window.hpp"
#include "core/input.hpp"

namespace umwelt {

class Dictation;
struct Scene;

/// How a live user says things: by typing a line, or aloud.
class Talking {
 public:
  explicit Talking(const Scene& scene);
  Talking(const Talking&) = delete;
  Talking& operator=(const Talking&) = delete;
  ~Talking();

  /// Once a frame. Enter opens a line and sends it, and it listens while V is held or a hand is
  /// held to the head like a telephone. Takes out of `input` the keys that went into a line.
  void heed(WindowInput& input, const Tracking& tracking = {});
  /// For a button that is pressed and not held: listens until the next pause.
  void listen_once();
  /// Adds what has been said since the last call.
  Input with_words(Input input);

  /// The line so far, or how listening stands. Mostly empty.
  [[nodiscard]] std::string prompt() const;

 private:
  void type(char byte);
  void notify(std::string notice);

  std::unique_ptr<Dictation> dictation_;
  std::optional<std::string> line_;
  bool is_held_ = false;
  std::string said_;
  std::string notice_;
  double notice_until_s_ = 0;
};

}  // namespace umwelt
