#pragma once
#include <array>
#include <string_view>

namespace umwelt {

/// A column that every trial has. Its cell is empty where it does not apply.
struct Measure {
  std::string_view column;
  std::string_view title;
  std::string_view meaning;
};

inline constexpr std::array measures{
    Measure{"success", "Success", "The share of trials in which each measured task was done."},
    Measure{"time_s", "Time, s", "Until the measured tasks were done. Failures have none."},
    Measure{"path_m", "Path, m", "The length of the way over the ground."},
    Measure{"path_efficiency", "Path efficiency",
            "The shortest way between the same stops, over the way taken. Failures have none."},
    Measure{"first_sighting_s", "Time to first sighting, s",
            "Until the target was first seen. None if it never was."},
    Measure{"belief_error_m", "Mean belief error, m",
            "From where the target was believed to be to where it was, while there was a belief."},
    Measure{"start_belief_error_m", "Belief error at the start, m",
            "From where the target was believed to be to where it was, as the tasks began."},
    Measure{"handover_s", "Handover, s", "From the offer to the giver's letting go."},
    Measure{"offer_to_reach_s", "Offer to reach, s", "From the offer to the taker's reaching out."},
    Measure{"reach_to_contact_s", "Reach to contact, s", "From the reach to the first touch."},
    Measure{"contact_to_release_s", "Contact to release, s",
            "From the first touch to the giver's letting go."},
    Measure{"hits_given", "Hits given", "Blows landed, and balls struck with a racket."},
    Measure{"hits_taken", "Hits taken", "Blows taken and not blocked."},
};

/// The other columns that the program writes, besides one for each factor.
inline constexpr std::array<std::string_view, 10> bookkeeping_columns{
    "trial",        "seed",    "omniscient",  "focus_who", "focus_task",
    "focus_target", "outcome", "simulated_s", "hash",      "folder"};

}  // namespace umwelt
