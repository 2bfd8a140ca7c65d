#pragma once
#include "actors/mind/behaviours/catching.hpp"
#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/behaviours/take.hpp"

namespace umwelt {

/// Watch the named person's face and hands until they hold something out, then go and take it.
/// It succeeds too if they drop it before she has it, and leaves the picking up to what follows.
/// If it is drawn back or missed, wait again. If she has no hand free for it, that is a setback.
/// What is tossed to her meanwhile, she catches.
class AcceptOffer {
 public:
  AcceptOffer(const std::string& giver, float patience_s)
      : giver_(giver), patience_s_(patience_s), search_(giver) {}

  Decision operator()(const Me& me);

  /// Whether she has seen an offer and is acting on it.
  [[nodiscard]] bool is_taking() const { return take_ || catching_.is_under_way(); }
  /// What she is taking or has taken.
  [[nodiscard]] const std::string& thing() const { return thing_; }

 private:
  Decision wait(const Me& me, const Track& giver);
  Decision come_nearer(const Me& me, const Track& giver, const Vec3& gaze);
  Decision take(const Me& me, const Track* giver);
  [[nodiscard]] Vec3 where_to_look(const Me& me, const Track& giver) const;

  std::string giver_;
  float patience_s_;
  Search search_;
  Stopwatch waited_;
  Stopwatch offered_;
  Stopwatch withdrawn_;
  Stopwatch hand_out_;
  std::optional<float> wanted_apart_m_;
  Walk walk_;
  std::string thing_;
  std::optional<Take> take_;
  Catching catching_;
  int misses_ = 0;
};

}  // namespace umwelt
