#include "assets/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "assets/text.hpp"
#include "assets/user_file.hpp"
#include "assets/yaml.hpp"

namespace umwelt {
namespace {

using Kind = Field::Kind;

void blame(Field& field, const Origin& origin) {
  field.origin = origin;
  for (Field& child : field.children) blame(child, origin);
}

/// The item that `path` starts with, which is taken off `path`. Names may hold dots.
Field& take_item(Field& list, std::string_view& path, const Origin& origin) {
  std::vector<std::string_view> names;
  Field* best = nullptr;
  std::size_t length = 0;
  for (std::size_t i = 0; i < list.children.size(); ++i) {
    Field& item = list.children[i];
    const Field* name = item.kind == Kind::map ? item.find("name") : nullptr;
    if (name != nullptr) names.emplace_back(name->scalar);
    for (const std::string& word : {name != nullptr ? name->scalar : "", std::to_string(i)}) {
      if (word.size() > length && (path == word || path.starts_with(word + "."))) {
        best = &item;
        length = word.size();
      }
    }
  }
  if (best == nullptr) {
    const std::string_view word = path.substr(0, path.find('.'));
    throw InputError(origin, fmt::format("`{}` has no item `{}`{}", list.key, printable(word),
                                         suggestion(word, names)));
  }
  path.remove_prefix(std::min(path.size(), length + 1));
  return *best;
}

/// The entry that `path` starts with, which is taken off `path`.
Field& take_entry(Field& map, std::string_view& path, const Origin& origin) {
  const std::string_view key = path.substr(0, path.find('.'));
  path.remove_prefix(std::min(path.size(), key.size() + 1));
  if (map.kind == Kind::scalar) map = {.origin = origin, .key = map.key};
  const bool is_new = map.find(key) == nullptr;
  Field& entry = map.entry(key);
  if (is_new) entry.origin = origin;
  return entry;
}

}  // namespace

std::size_t end_of_key_path(std::string_view assignment) {
  std::size_t equals = assignment.find('=');
  while (equals != std::string_view::npos && equals > 0 && assignment[equals - 1] == '.')
    equals = assignment.find('=', equals + 1);
  return equals;
}

Origin origin_of_override(std::string_view assignment) {
  return {"--set " + printable(assignment)};
}

void apply_override(Field& root, std::string_view assignment) {
  const Origin origin = origin_of_override(assignment);
  const std::size_t equals = end_of_key_path(assignment);
  if (equals == 0 || equals == std::string_view::npos)
    throw InputError(origin, "write KEY.PATH=VALUE");
  std::string_view path = assignment.substr(0, equals);
  if (std::ranges::count(path, '.') >= std::ptrdiff_t{deepest_yaml}) {
    throw InputError(origin, fmt::format("the path is over the limit of {} keys", deepest_yaml));
  }
  const std::string_view text = assignment.substr(equals + 1);
  // On a command line, a leading # is a colour's and no comment.
  Field value = text.starts_with('#') ? Field{.kind = Kind::scalar, .scalar = std::string(text)}
                                      : parse_yaml(text, origin.file);
  blame(value, origin);

  Field* parent = &root;
  Field* target = &root;
  while (!path.empty()) {
    parent = target;
    target = parent->kind == Kind::list ? &take_item(*parent, path, origin)
                                        : &take_entry(*parent, path, origin);
  }
  if (text.empty()) {
    parent->children.erase(parent->children.begin() + (target - parent->children.data()));
    return;
  }
  give_key(value, target->key);
  *target = std::move(value);
}

}  // namespace umwelt
