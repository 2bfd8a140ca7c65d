#pragma once
#include <vector>

#include "app/wrapped_show.hpp"

namespace umwelt {

/// The ground under someone, every few centimetres of their way.
using Trail = std::vector<Vec3>;

/// A show that notes where everyone goes.
class TrailedShow : public WrappedShow {
 public:
  explicit TrailedShow(Show& show) : WrappedShow(show) {
    for (const PersonState& person : show.snapshot().people)
      trails_.push_back({person.ground.position});
  }

  void step(const Input& live) override {
    WrappedShow::step(live);
    for (std::size_t i = 0; i < trails_.size(); ++i) {
      const Vec3& ground = snapshot().people[i].ground.position;
      if ((ground - trails_[i].back()).norm() > 0.08f) trails_[i].push_back(ground);
    }
  }

  /// As the snapshot's people.
  [[nodiscard]] const std::vector<Trail>& trails() const { return trails_; }

 private:
  std::vector<Trail> trails_;
};

}  // namespace umwelt
