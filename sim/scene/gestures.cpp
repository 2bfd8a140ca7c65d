#include "sim/scene/gestures.hpp"

#include <fmt/format.h>

#include "actors/mind/signals/repertoire.hpp"
#include "actors/mind/signals/signal.hpp"
#include "assets/text.hpp"
#include "perception/gestures/hand_sign.hpp"
#include "perception/gestures/taught_file.hpp"

namespace umwelt {
namespace {

void read_answers(const Field& field, Repertoire& repertoire) {
  if (field.kind == Field::Kind::scalar) {
    if (!field.boolean()) repertoire.answers.clear();
    return;
  }
  std::vector<std::string_view> gestures = body_gesture_names();
  for (const std::string_view name : std::span(hand_sign_names).subspan(1)) {
    if (name != "point") gestures.push_back(name);
  }
  for (const auto& taught : repertoire.taught) gestures.emplace_back(taught->name);
  field.allow(gestures);

  std::vector<std::string_view> answers = signal_names();
  answers.insert(answers.end(), {"come", "halt", "fetch", "nothing"});
  for (const Field& entry : field.entries()) {
    const std::string answer = lower_case(entry.text());
    if (std::ranges::count(answers, answer) == 0)
      entry.fail(fmt::format("`{}` is no answer{}", answer, suggestion(answer, answers)));
    if (answer == "fetch" && entry.key != "point")
      entry.fail("only `point` can be answered with `fetch`");
    repertoire.answers[entry.key] = answer;
    if (answer == "nothing") repertoire.answers.erase(entry.key);
  }
}

}  // namespace

std::shared_ptr<const Repertoire> read_repertoire(const Field& field, Sources& sources) {
  field.allow({"taught", "answers"});
  Repertoire repertoire;
  if (const Field* file = field.find("taught")) {
    for (TaughtGesture& gesture : read_taught_gestures(sources.resolve(*file)))
      repertoire.taught.push_back(std::make_shared<const TaughtGesture>(std::move(gesture)));
  }
  if (const Field* answers = field.find("answers")) read_answers(*answers, repertoire);
  return std::make_shared<const Repertoire>(std::move(repertoire));
}

}  // namespace umwelt
