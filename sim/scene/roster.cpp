#include "sim/scene/roster.hpp"

#include <fmt/format.h>

#include <utility>

#include "assets/unknown_name.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

constexpr std::size_t longest_name = 100;

Accepts kind_of(const Roster::Entry& entry) { return entry.things.empty() ? a_person : a_thing; }

std::string_view describe(unsigned accepts) {
  if ((accepts & a_person) == 0) return "thing";
  return (accepts & a_thing) == 0 ? "person" : "thing or person";
}

}  // namespace

bool is_list_of_names(const Field& field) {
  return field.kind == Field::Kind::list && !field.children.empty() &&
         std::ranges::all_of(field.children, [](const Field& item) {
           return item.kind == Field::Kind::scalar && !item.is_number();
         });
}

const std::string& Roster::new_name(const Field& name) const {
  const std::string& text = name.text();
  if (text.size() > longest_name || text.find('/') != std::string::npos ||
      printable(text) != text) {
    name.fail_expecting(fmt::format("up to {} bytes of printable UTF-8 with no `/`", longest_name));
  }
  if (text == "user" || text == "all" || text == "them")
    name.fail(fmt::format("the name `{}` is reserved", text));
  if (entries_.contains(text)) {
    name.fail(fmt::format("the name `{}` is already taken{}", text,
                          text == "floor" ? "; `floor: false` frees it" : ""));
  }
  return text;
}

void Roster::add(const std::string& name, Entry entry) { entries_[name] = std::move(entry); }

const Roster::Entry& Roster::find(const Field& name, unsigned accepts) const {
  if (is_list_of_names(name)) {
    const auto known = std::ranges::find_if(
        name.children, [&](const Field& one) { return entries_.contains(one.scalar); });
    return find(known != name.children.end() ? *known : name.children.back(), accepts);
  }
  if (name.kind != Field::Kind::scalar)
    name.fail_expecting(fmt::format("the name of a {}", describe(accepts)));
  if (const auto found = entries_.find(name.scalar); found != entries_.end()) {
    const Accepts kind = kind_of(found->second);
    if ((kind & accepts) != 0) return found->second;
    name.fail(fmt::format("`{}` needs a {}, but `{}` is a {}", name.key, describe(accepts),
                          name.scalar, describe(kind)));
  }
  if (name.scalar == "user") name.fail("this scene has no user; `user: {}` adds one");
  std::vector<std::string_view> names;
  for (const auto& [known, entry] : entries_) {
    if ((kind_of(entry) & accepts) != 0) names.emplace_back(known);
  }
  throw UnknownName(name.origin, fmt::format("no {} is named `{}`", describe(accepts), name.scalar),
                    name.scalar, names);
}

}  // namespace umwelt
