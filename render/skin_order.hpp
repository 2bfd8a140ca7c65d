#pragma once
#include <optional>

#include "body/figure/mannequin.hpp"
#include "body/figure/skin_cache.hpp"
#include "render/workshop.hpp"

namespace umwelt {

/// Has a skin fetched and made `Ready` for uploading. One that must be generated first, which takes
/// seconds, is preceded by a mannequin's.
template <class Ready>
class SkinOrder {
 public:
  using MakeReady = Ready (*)(Skin, const Appearance&);

  SkinOrder(const Appearance& appearance, MakeReady make_ready)
      : first_(std::in_place, Workshop::quick,
               [=] {
                 std::optional<Skin> kept = kept_skin(appearance);
                 const bool is_true = kept.has_value();
                 return Version{make_ready(is_true ? std::move(*kept) : mannequin_skin(appearance),
                                           appearance),
                                is_true};
               }),
        true_(std::in_place, Workshop::slow,
              [=] { return Version{make_ready(cached_skin(appearance), appearance), true}; }) {}

  /// Calls `upload` once with each version, in a frame that has time for it.
  template <class Upload>
  void deliver(Workshop& workshop, Upload upload) {
    if (workshop.waits_for(Workshop::slow)) first_.reset();
    for (std::optional<Workshop::Order<Version>>* order : {&first_, &true_}) {
      if (!*order) continue;
      const Version* version = workshop.collect(**order);
      if (version == nullptr || !workshop.affords(version->ready.size_bytes())) return;
      upload(version->ready);
      if (version->is_true) true_.reset();
      order->reset();
    }
  }
  [[nodiscard]] bool is_done() const { return !true_; }

 private:
  struct Version {
    Ready ready;
    bool is_true;
  };

  std::optional<Workshop::Order<Version>> first_;
  std::optional<Workshop::Order<Version>> true_;
};

}  // namespace umwelt
