#pragma once
#include "app/headset/headset_view.hpp"
#include "xr/room/survey.hpp"

namespace umwelt {

/// Takes the wearer through a survey, with prompts in the headset and on the terminal. Returns when
/// it is done, or with how the user ended it before. `each_frame` is called within tracked frames.
std::optional<Ending> guide_through(Survey& survey, HeadsetView& view, const Skeleton& user,
                                    const std::function<void()>& each_frame = {});

/// Guides the wearer through touching the room's marks, and moves the scene to fit them.
std::optional<Ending> realign(const RealRoom& room, HeadsetView& view, const Skeleton& user);
/// Throws InputError if `realign` could not find this room, or there is none.
void check_realignable(const RealRoom* room, const std::string& flag);

}  // namespace umwelt
