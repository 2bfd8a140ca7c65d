#include "sim/vocabulary.hpp"

namespace umwelt {

Vocabulary task_vocabulary() {
  constexpr unsigned anywhere = a_point | a_thing | a_person;
  return {
      {{"walk_to", {{"goal", anywhere}}},
       {"fetch", {{"what", a_thing}, {"to", a_thing | a_person, false}}},
       {"receive", {{"from", a_person}, {"to", a_thing, false}, {"seconds", a_duration, false}}},
       {"watch", {{"at", anywhere}, {"seconds", a_duration, false}}},
       {"wait", {{"seconds", a_duration}}}},
      {{"pick_up", {{"what", a_thing}}},
       {"offer", {{"to", a_person}}},
       {"walk_to", {{"goal", anywhere}}},
       {"wait", {{"seconds", a_duration}}}}};
}

}  // namespace umwelt
