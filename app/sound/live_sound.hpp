#pragma once
#include <memory>
#include <optional>

#include "app/sound/plug_news.hpp"
#include "audio/output/speakers.hpp"
#include "sim/records/show.hpp"

namespace umwelt {

class Mixer;

/// Plays a show's sound as it goes. Without a sound card, it does nothing.
class LiveSound {
 public:
  LiveSound();
  LiveSound(const LiveSound&) = delete;
  LiveSound& operator=(const LiveSound&) = delete;
  ~LiveSound();

  void listen_from(const Transform& head) { head_ = head; }
  /// For a show whose time has jumped.
  void start_afresh();
  /// After each tick.
  void play(const Show& show);

 private:
  Speakers speakers_;
  PlugNews news_{"sound output"};
  std::unique_ptr<Mixer> mixer_;
  std::optional<Transform> head_;
};

}  // namespace umwelt
