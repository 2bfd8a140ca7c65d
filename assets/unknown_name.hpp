#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace umwelt {

/// A key, or the name of a thing or person, that is none of those which could stand there.
class UnknownName : public InputError {
 public:
  /// The nearest of `known` is suggested after `cause`.
  UnknownName(const Origin& origin, const std::string& cause, std::string_view name,
              const std::vector<std::string_view>& known);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::vector<std::string>& known() const { return known_; }

 private:
  std::string name_;
  std::vector<std::string> known_;
};

}  // namespace umwelt
