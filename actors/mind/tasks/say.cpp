#include "actors/mind/behaviours/say.hpp"

#include "actors/mind/task.hpp"
#include "audio/acoustics/waveform.hpp"

namespace umwelt {
namespace {

Behaviour start_say(const TaskOrder& order) {
  Line line{.text = std::get<std::string>(order.arguments.at("text")),
            .to = argument_or(order, "to", std::string())};
  if (order.arguments.contains("db")) line.level_db = argument_or(order, "db", 0.0f);
  if (const auto recording = argument_or(order, "recording", std::shared_ptr<const Waveform>()))
    line.recording = recording->utterance;
  const bool waits = argument_or(order, "wait", std::string()) != "false";
  return waits ? say(std::move(line)) : start_saying(std::move(line));
}

}  // namespace

Task say_task() {
  return {{"say",
           {{"text", a_text},
            {"to", a_person, false},
            {"db", a_level, false},
            {"wait", a_word, false, {"true", "false"}},
            {"recording", a_recording, false}}},
          start_say};
}

}  // namespace umwelt
