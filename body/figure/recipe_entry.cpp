#include "body/figure/recipe_entry.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <charconv>

namespace umwelt::figure {
namespace {

std::string chosen(const std::string& word, Figure figure) {
  const std::size_t bar = word.find('|');
  if (bar == std::string::npos) return word;
  return figure == Figure::woman ? word.substr(0, bar) : word.substr(bar + 1);
}

Entry convert(const YAML::Node& node, const std::string& file, Figure figure) {
  Entry entry{{file, node.Mark().line + 1}};
  if (node.IsScalar()) entry.word = chosen(node.Scalar(), figure);
  for (const auto& child : node) {
    if (node.IsMap()) {
      entry.children.push_back(convert(child.second, file, figure));
      entry.children.back().key = child.first.Scalar();
    } else {
      entry.children.push_back(convert(child, file, figure));
    }
  }
  return entry;
}

}  // namespace

void Entry::expect(std::initializer_list<std::string_view> known,
                   std::span<const std::string_view> also) const {
  for (const Entry& child : children) {
    if (std::ranges::count(known, child.key) + std::ranges::count(also, child.key) == 0) {
      child.fail("unknown key '" + child.key + "'");
    }
  }
}

const Entry* Entry::find(std::string_view name) const {
  const auto found = std::ranges::find(children, name, &Entry::key);
  return found == children.end() ? nullptr : &*found;
}

const Entry& Entry::operator[](std::string_view name) const {
  const Entry* found = find(name);
  if (found == nullptr) fail("'" + std::string(name) + "' is missing");
  return *found;
}

std::span<const Entry> Entry::list(std::string_view name) const {
  const Entry* found = find(name);
  return found == nullptr ? std::span<const Entry>() : found->children;
}

float Entry::number() const {
  float value = 0;
  const char* end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, value);
  if (error != std::errc() || stop != end) fail("expected a number");
  return value;
}

float Entry::number(std::string_view name, float fallback) const {
  const Entry* found = find(name);
  return found == nullptr ? fallback : found->number();
}

Eigen::Vector4f Entry::numbers(std::size_t least) const {
  if (children.size() < least || children.size() > 4) {
    fail("expected a list of " + std::to_string(least) + " numbers");
  }
  Eigen::Vector4f values = Eigen::Vector4f::Zero();
  std::ranges::transform(children, values.data(), [](const Entry& item) { return item.number(); });
  return values;
}

Entry parse_entry(std::string_view text, const std::string& file, Figure figure) {
  try {
    return convert(YAML::Load(std::string(text)), file, figure);
  } catch (const YAML::Exception& error) {
    throw InputError({file, error.mark.line + 1}, error.msg);
  }
}

}  // namespace umwelt::figure
