#pragma once
#include <deque>
#include <map>
#include <span>
#include <string>

#include "perception/percepts.hpp"

namespace umwelt {

/// What a name is a name of. It says nothing of where that is, or whether it is there at all.
struct Noun {
  std::string name;
  EntityId id = EntityId::none;
  Kind kind = Kind::fixture;
  const Lookalikes* alike = nullptr;
};

/// The nouns that everyone in a scene knows.
class Lexicon {
 public:
  void add(Noun noun);

  /// Null if there is none of that name.
  [[nodiscard]] const Noun* named(std::string_view name) const;
  /// All that could be called so: "table" is each of table.1 and table.2 or, failing any such,
  /// west_table and east_table.
  [[nodiscard]] std::span<const Noun* const> called(std::span<const std::string> words) const;
  /// That one by itself, or none for null.
  [[nodiscard]] std::span<const Noun* const> alone(const Noun* noun) const;
  /// Where there are just two people, the other's name. Else it is empty.
  [[nodiscard]] std::string_view only_other_than(std::string_view person) const;

 private:
  using Index = std::map<std::string, std::vector<const Noun*>, std::less<>>;

  std::deque<Noun> nouns_;
  std::map<std::string_view, const Noun*> by_name_;
  std::vector<const Noun*> people_;
  Index exactly_;
  Index loosely_;
};

}  // namespace umwelt
