#include "actors/mind/behaviours/find.hpp"

#include "actors/mind/task.hpp"

namespace umwelt {

Task find_task() {
  return {{"find", {{"what", a_thing | a_person}}}, [](const TaskOrder& order) {
            return find(std::get<std::string>(order.arguments.at("what")));
          }};
}

}  // namespace umwelt
