#pragma once
#include <filesystem>

#include "assets/field.hpp"
#include "perception/gestures/taught.hpp"

// The YAML file that keeps taught gestures.
namespace umwelt {

constexpr std::size_t most_taught_gestures = 64;

/// Throws InputError.
std::vector<TaughtGesture> read_taught_gestures(const std::filesystem::path& file);
std::string to_yaml(std::span<const TaughtGesture> gestures);

/// Those that need no teaching, less the shapes of the hand.
const std::vector<std::string_view>& body_gesture_names();
/// Throws InputError unless it is a plain word, and no built-in gesture's.
void check_gesture_name(const std::string& name, const Origin& origin);

}  // namespace umwelt
