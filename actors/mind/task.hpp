#pragma once
#include "actors/mind/behaviour.hpp"
#include "core/task_order.hpp"

namespace umwelt {

/// Something that a scene can tell an actor to do.
struct Task {
  TaskSignature signature;
  Behaviour (*start)(const TaskOrder&);
};

/// How to start a task that an outside program has brought.
struct AddedTask {
  std::function<Behaviour(const TaskOrder&)> start;
};

/// Every task of our own. To add one, write a file in tasks/ and list it in task.cpp.
const std::vector<Task>& all_tasks();
/// The order must have been checked against its task's signature.
Behaviour start_task(const TaskOrder& order);

/// An optional argument of an order.
template <class Value>
Value argument_or(const TaskOrder& order, const std::string& key, const Value& otherwise) {
  const auto found = order.arguments.find(key);
  return found == order.arguments.end() ? otherwise : std::get<Value>(found->second);
}

Task ask_for_task();
Task chat_task();
Task close_task();
Task catch_task();
Task crouch_task();
Task fetch_task();
Task find_task();
Task gesture_task();
Task follow_task();
Task greet_task();
Task help_task();
Task hide_task();
Task hide_and_seek_task();
Task keep_house_task();
Task kick_task();
Task lead_task();
Task look_round_task();
Task open_task();
Task play_task();
Task play_catch_task();
Task pose_task();
Task press_task();
Task rally_task();
Task receive_task();
Task say_task();
Task sip_task();
Task sit_task();
Task spar_task();
Task squeeze_task();
Task refuse_task();
Task tell_task();
Task throw_task();
Task tidy_task();
Task wait_task();
Task walk_to_task();
Task watch_task();

// In choice/: those that hold other tasks.
Task choose_task();
Task first_task();
Task loop_task();
Task one_of_task();
Task priority_task();
Task sequence_task();
Task wait_until_task();

}  // namespace umwelt
