#pragma once
#include <memory>

namespace umwelt {

class Lexicon;
struct Scene;

/// The names of a scene's things and people, as words that its actors know.
std::shared_ptr<const Lexicon> lexicon_of(const Scene& scene);

}  // namespace umwelt
