#pragma once
#include <map>
#include <string>
#include <vector>

#include "assets/field.hpp"
#include "core/ids.hpp"
#include "core/task_order.hpp"

namespace umwelt {

constexpr EntityId id_of(std::size_t thing_index) {
  return EntityId{static_cast<std::uint32_t>(thing_index + 1)};
}

bool is_list_of_names(const Field& field);

/// Everything that has a name in a scene.
class Roster {
 public:
  struct Entry {
    /// Indices of the things that the name covers: a model's nodes, say. None for a person.
    std::vector<std::size_t> things;
    std::string chief;  ///< The name of the one thing or person that stands for it in a task.
  };

  /// The text of a `name`, checked to be fit for one and not yet taken.
  [[nodiscard]] const std::string& new_name(const Field& name) const;
  void add(const std::string& name, Entry entry);
  [[nodiscard]] bool has(const std::string& name) const { return entries_.contains(name); }

  /// `accepts` is `a_thing`, `a_person` or both. Fails if the name is of nothing such. Of a list of
  /// names it takes the first that the scene has, since one cannot know what a real room will hold.
  [[nodiscard]] const Entry& find(const Field& name, unsigned accepts) const;

 private:
  std::map<std::string, Entry> entries_;
};

}  // namespace umwelt
