#pragma once
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "assets/image.hpp"

namespace umwelt {

/// Decodes the textures of one model, up to a limit on all their pixels.
class Textures {
 public:
  /// Throws InputError.
  std::shared_ptr<const Image> decode(std::string_view bytes, const Origin& origin);

 private:
  std::size_t bytes_ = 0;
};

/// A texture or a file of materials. Its path is often that of its author's disk, so its name is
/// sought near the model too.
std::optional<std::filesystem::path> find_companion(const std::filesystem::path& model,
                                                    std::string_view written);

}  // namespace umwelt
