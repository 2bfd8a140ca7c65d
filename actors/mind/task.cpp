#include "actors/mind/task.hpp"

namespace umwelt {

const std::vector<Task>& all_tasks() {
  static const std::vector<Task> tasks{
      walk_to_task(),       fetch_task(),      receive_task(),   watch_task(),  wait_task(),
      play_task(),          find_task(),       hide_task(),      rally_task(),  follow_task(),
      lead_task(),          open_task(),       close_task(),     press_task(),  squeeze_task(),
      refuse_task(),        keep_house_task(), catch_task(),     throw_task(),  kick_task(),
      play_catch_task(),    spar_task(),       gesture_task(),   crouch_task(), look_round_task(),
      hide_and_seek_task(), sit_task(),        pose_task(),      say_task(),    ask_for_task(),
      chat_task(),          greet_task(),      help_task(),      sip_task(),    tell_task(),
      tidy_task(),          choose_task(),     first_task(),     loop_task(),   one_of_task(),
      priority_task(),      sequence_task(),   wait_until_task()};
  return tasks;
}

Behaviour start_task(const TaskOrder& order) {
  if (order.added) return order.added->start(order);
  for (const Task& task : all_tasks()) {
    if (task.signature.task == order.task) return task.start(order);
  }
  throw std::invalid_argument("no task is called " + order.task);
}

}  // namespace umwelt
