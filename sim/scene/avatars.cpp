#include "sim/scene/avatars.hpp"

#include "body/avatar/avatar.hpp"
#include "sim/scene/looks.hpp"

namespace umwelt {

BoneOverrides read_bones(const Field& bones) {
  std::vector<std::string> names(joint_count);
  for (int i = 0; i < joint_count; ++i) names[i] = name_of(joint_at(i));
  bones.allow({names.begin(), names.end()});
  BoneOverrides overrides;
  for (const Field& entry : bones.entries()) {
    if (const auto which = joint_named(entry.key)) overrides[*which] = entry.text();
  }
  return overrides;
}

Appearance read_appearance(const Field& person, Appearance usual, Sources& sources) {
  const Field* path = person.find("avatar");
  const Field* bones = person.find("bones");
  if (path == nullptr) {
    if (bones != nullptr && person.find("motion") == nullptr)
      bones->fail("`bones` names the bones of a file, but there is no `avatar`");
    return read_looks(person, std::move(usual));
  }
  // The built-in human's keys are checked all the same, so that `--set` can swap an avatar in.
  Appearance appearance = read_looks(person, std::move(usual));
  const std::filesystem::path file = sources.resolve(*path);
  const BoneOverrides overrides = bones != nullptr ? read_bones(*bones) : BoneOverrides{};
  std::shared_ptr<const Avatar>& avatar = sources.avatars[{file, overrides}];
  if (!avatar) {
    avatar = std::make_shared<const Avatar>(load_avatar(file, overrides));
    sources.used.insert(avatar->files.begin(), avatar->files.end());
    sources.warnings.insert(avatar->warnings.begin(), avatar->warnings.end());
  }
  appearance.avatar = avatar;
  if (person.find("height") == nullptr) appearance.height_m = avatar->height_m;
  return appearance;
}

}  // namespace umwelt
