#pragma once
#include <functional>

#include "body/wanted_pose.hpp"
#include "sim/crowd_stage.hpp"
#include "sim/members/company.hpp"
#include "sim/members/member_bodies.hpp"

namespace umwelt {

class Understudy;
class VisibleWorld;

/// The most members that are full actors at once for being near the user, and for their `detail`.
constexpr std::size_t most_near_the_user = 4;
constexpr std::size_t most_in_full = 32;

/// The body of a member who is played in full. Its name is hers, and so is its id.
std::shared_ptr<const Person> person_of_member(const CrowdView& crowd, EntityId id, float height_m);

/// Decides which members of the crowds are full actors, and runs those. They come last in
/// `Snapshot::people`, in the order that this has them.
class Promotions {
 public:
  /// How to give a body a place in the world, and take it away. A thing in its hands goes with it.
  struct Doors {
    std::function<void(std::shared_ptr<const Person>, const WantedPose&)> enter;
    std::function<void(std::size_t person)> leave;
  };

  /// The stage must outlive it.
  Promotions(Company company, CrowdStage& stage, Doors doors, Snapshot& world);
  ~Promotions();

  /// Just before the crowd's stage. It does something only if that is about to take a step.
  void review(const Snapshot& world);
  [[nodiscard]] bool any_looks_at(Tick tick) const;
  /// Senses, believes, decides and moves, with the threads of the arena that it is called in.
  void run(const Snapshot& world, const VisibleWorld& visible, const Soundscape& soundscape,
           std::vector<Event>& events);
  /// After the crowd's stage: gives its view bodies.
  void embody(Snapshot& world) { world.crowd = feet_.embody(*world.crowd, world.tick); }

  [[nodiscard]] std::size_t size() const { return roles_.size(); }
  [[nodiscard]] const WantedPose& wanted(std::size_t role) const;
  [[nodiscard]] const Understudy& understudy(std::size_t role) const;

 private:
  struct Role {
    std::unique_ptr<Understudy> understudy;
    std::size_t member;
    bool is_for_good;  ///< By her crowd's `detail`, wherever the user is.
  };

  [[nodiscard]] bool leaves_at(std::size_t member, const Vec2& place) const;
  /// Gives whether it is time.
  bool consider_leaving(const Role& role, const PersonState& state, const Snapshot& world);
  void promote_for_detail(const Snapshot& world);
  void promote_near(const PersonState& user, const Snapshot& world);
  [[nodiscard]] bool is_fit(const CrowdView& crowd, std::size_t member) const;
  void promote(std::size_t member, bool is_for_good, const Snapshot& world);
  void demote(std::size_t role, const Snapshot& world);

  Company company_;
  CrowdStage* stage_;
  Doors doors_;
  MemberFeet feet_;
  std::vector<Role> roles_;
  /// Everyone who has been played. What others remember of them points to their names.
  std::map<EntityId, std::shared_ptr<const Person>> persons_;
};

}  // namespace umwelt
