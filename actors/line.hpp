#pragma once
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/geometry.hpp"

namespace umwelt {

struct Utterance;

/// Something that a line names, and where the speaker believes it to be.
struct Referent {
  std::string words;  ///< As `spoken_name` has it.
  Vec3 place = Vec3::Zero();
};

/// Something to say. One with no word in it only cuts short what is being said.
struct Line {
  std::string text;
  /// At one metre. With none, she speaks loudly enough for `toward`, over the noise that she hears.
  std::optional<float> level_db;
  std::string to;              ///< Whom it is meant for; empty for anyone.
  std::optional<Vec3> toward;  ///< Their face, if she knows where that is.
  std::vector<Referent> referents;
  std::shared_ptr<const Utterance> recording;  ///< Of these words, in the place of her own voice.
};

}  // namespace umwelt
