#pragma once
#include <map>

#include "assets/field.hpp"
#include "world/thing.hpp"

namespace umwelt {

class DentTable;

/// Reads things' `soft` keys. Balls of one Poisson's ratio share one solve of the elements.
class Softnesses {
 public:
  /// Null for `false`. `form` is the thing's shape.
  std::shared_ptr<const Elastic> read(const Field& soft, const Thing& form, bool movable);

 private:
  std::map<long, std::shared_ptr<const DentTable>> tables_;  ///< By the ratio, in hundredths.
};

}  // namespace umwelt
