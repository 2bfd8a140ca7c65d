#pragma once
#include <map>

#include "sim/members/member_bodies.hpp"
#include "sim/records/packing.hpp"
#include "world/crowd_bodies.hpp"

// The end of a frame of poses.bin: crowds and what goes with them. docs/records.md has the layout.
namespace umwelt {

class ThrongEncoder {
 public:
  /// Each frame must be within one of the crowd's steps of the last.
  void put(const Snapshot& world, Packer& frame);

 private:
  void put_step(const CrowdView& crowd, Packer& frame);

  // As last written.
  std::shared_ptr<const CrowdView::Passages> passages_;
  std::shared_ptr<const Strokes> strokes_;
  std::shared_ptr<const Smoke> smoke_;
};

class ThrongDecoder {
 public:
  /// What the scene of `world` does not have is passed over.
  void take(Unpacker& frame, Snapshot& world);

 private:
  void take_crowd(Unpacker& frame, Snapshot& world);
  void take_step(Unpacker& frame);

  std::shared_ptr<const CrowdView::Passages> passages_ = pooled::make_shared<CrowdView::Passages>();
  std::shared_ptr<const Strokes> strokes_;
  std::vector<std::pair<std::size_t, CrowdBodies::Cycle>> newcomers_;  ///< Of the last step.
  MemberFeet feet_;
  std::map<EntityId, std::shared_ptr<const Person>> in_full_;  ///< In the last frame.
};

}  // namespace umwelt
