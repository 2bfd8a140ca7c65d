#include "bench/gestures/strike_fit.hpp"

namespace umwelt::bench {
namespace {

using enum Landmark;

/// A fist is still called a punch for this long after it lands.
constexpr double follow_through_s = 0.04;

/// One way of seeing a recording.
class Viewing {
 public:
  Viewing(const Footage& footage, Random& random) : random_(random) {
    constexpr std::array rates_hz{12, 15, 15, 24, 30, 30, 45, 60, 90};
    step_s = 1.0 / rates_hz[random.next() % rates_hz.size()];
    speed = random.uniform(0.85f, 1.2f);
    size_ = random.uniform(0.8f, 1.15f);
    noise_m_ = std::max(random.uniform(-0.006f, 0.013f), 0.0f);
    head_shift_m_ = random.normal_vector() * 0.025f;
    const float draw = random.uniform();
    is_sparse_ = draw < 0.45f;
    is_estimated_ = draw < 0.1f;
    if (draw > 0.85f) hidden_below_m_ = random.uniform(0.5f, 1.1f);
    if (draw > 0.92f) dropouts_ = 0.1f;
    if (is_estimated_ || random.uniform() < 0.5f) looks_aside_rad_ = random.normal() * radians(20);
    footage_ = &footage;
    stance_ = about_y(random.normal() * radians(14));
  }

  /// Without noise.
  [[nodiscard]] Glimpse truth_at(double time_s) const {
    const std::vector<Glimpse>& source = is_sparse_ ? footage_->head_and_hands : footage_->glimpses;
    const double frame =
        std::min(time_s / source[1].time_s, static_cast<double>(source.size()) - 1.001);
    const auto before = static_cast<std::size_t>(frame);
    Glimpse glimpse{time_s / speed};
    for (int i = 0; i < mark_count; ++i) {
      const auto &a = source[before].marks[i], &b = source[before + 1].marks[i];
      if (a && b)
        glimpse.marks[i] = mix(*a, *b, static_cast<float>(frame - std::floor(frame))) * size_;
    }
    for (const Side side : sides) {
      const std::optional<Vec3>& root = glimpse.marks[mark_of(side, shoulder)];
      for (const Landmark which : {elbow, wrist}) {
        std::optional<Vec3>& mark = glimpse.marks[mark_of(side, which)];
        if (root && mark) mark = *root + stance_ * (*mark - *root);
      }
    }
    if (!looks_aside_rad_) return glimpse;
    const auto& marks = footage_->glimpses[before].marks;
    const Vec3 across = marks[mark_of(right, shoulder)].value_or(Vec3::UnitX()) -
                        marks[mark_of(left, shoulder)].value_or(Vec3::Zero());
    glimpse.facing = about_y(*looks_aside_rad_) *
                     source[before].facing.value_or(up().cross(across).normalized());
    return glimpse;
  }

  Glimpse seen_at(double time_s) {
    Glimpse glimpse = truth_at(time_s);
    const float head_y = glimpse.marks[head_mark].value_or(Vec3::Zero()).y();
    if (glimpse.marks[head_mark]) *glimpse.marks[head_mark] += head_shift_m_;
    // Actors see a whole body under a headset, though most of it is a guess.
    if (is_estimated_ && estimate_.add(glimpse)) {
      for (int i = 0; i < mark_count; ++i) glimpse.marks[i] = estimate_.now().marks.col(i);
    }
    for (std::optional<Vec3>& mark : glimpse.marks) {
      if (mark && (head_y - mark->y() > hidden_below_m_ || random_.uniform() < dropouts_))
        mark.reset();
    }
    return with_noise(glimpse, noise_m_, random_);
  }

  double step_s = 0;
  double speed = 1;

 private:
  const Footage* footage_ = nullptr;
  Random& random_;
  float size_ = 1;
  float noise_m_ = 0;
  Vec3 head_shift_m_;
  Quat stance_;  ///< Turns the arms on the shoulders.
  bool is_sparse_ = false;
  bool is_estimated_ = false;
  float hidden_below_m_ = 10;
  float dropouts_ = 0;
  std::optional<float> looks_aside_rad_;
  Sketcher estimate_;
};

const Landing* landing_ahead(const Footage& footage, StrikingLimb limb, double time_s) {
  const auto found = std::ranges::find_if(footage.landings, [&](const Landing& landing) {
    return landing.limb == limb && time_s >= landing.time_s - landing.lead_s &&
           time_s <= landing.time_s + follow_through_s;
  });
  return found == footage.landings.end() ? nullptr : &*found;
}

bool is_doubtful(const Footage& footage, StrikingLimb limb, double time_s) {
  return std::ranges::any_of(footage.doubtful, [&](const Stretch& stretch) {
    return stretch.limb == limb && stretch.holds(time_s);
  });
}

/// A limb that is hardly moving has little to teach.
float interest_of(const Sketcher& sketcher, StrikingLimb limb) {
  const Sketch& now = sketcher.now();
  const Marks moved = now.marks - sketcher.ago(0.12f);
  const float lengths =
      (moved.col(limb.end()) - moved.col(limb.root())).norm() / limb.length_m(now);
  return mix(0.12f, 1, smoothstep(0.1f, 0.35f, lengths));
}

Lesson lesson_of(const Sketcher& sketcher, StrikingLimb limb, const Viewing& viewing,
                 const Landing* landing) {
  if (landing == nullptr) return {signs_of(sketcher, limb)};
  const Sketch& now = sketcher.now();
  const Vec3 end = now.marks.col(limb.end());
  const Vec3 target = viewing.truth_at(landing->time_s).marks[limb.end()].value_or(end);
  return {signs_of(sketcher, limb), limb.is_leg ? 1 : 1 + static_cast<int>(landing->strike),
          now.own(limb.side, target - end) / limb.length_m(now)};
}

int showings_of(const Footage& footage) {
  if (footage.collection == "precog") return 64;
  if (footage.kind == "mime") return 8;
  // The few short takes would otherwise be drowned by the long ones.
  return footage.glimpses.back().time_s < 5 ? 24 : 12;
}

}  // namespace

StrikeLessons::StrikeLessons(const std::vector<Footage>& recorded) {
  Random random(1, "viewings");
  for (const Footage& footage : recorded) add(footage, random);
  for (const Footage& footage : mimed_footage()) add(footage, random);
}

void StrikeLessons::add(const Footage& footage, Random& random) {
  for (int showing = 0; showing < showings_of(footage); ++showing) {
    Viewing viewing(footage, random);
    Sketcher sketcher;
    const double step_s = viewing.step_s * viewing.speed;
    const auto kept = static_cast<float>(viewing.step_s * 15);
    const double first_s = random.uniform() * step_s;
    for (int frame = 0; first_s + frame * step_s < footage.glimpses.back().time_s; ++frame) {
      const double time_s = first_s + frame * step_s;
      if (!sketcher.add(viewing.seen_at(time_s))) continue;
      for (const StrikingLimb limb : striking_limbs) {
        const float draw = random.uniform();
        if (draw > 2 * kept || !is_astir(sketcher, limb)) continue;
        const Landing* landing = landing_ahead(footage, limb, time_s);
        if (landing == nullptr &&
            (draw > kept * interest_of(sketcher, limb) || is_doubtful(footage, limb, time_s)))
          continue;
        by_person_[footage.person][limb.is_leg ? 1 : 0].push_back(
            lesson_of(sketcher, limb, viewing, landing));
      }
    }
  }
}

void StrikeLessons::fit(const std::function<bool(const std::string&)>& uses,
                        GestureNetworks& networks) const {
  std::array<std::vector<const Lesson*>, 2> chosen;
  for (const auto& [person, lessons] : by_person_) {
    if (!person.empty() && !uses(person)) continue;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
      for (const Lesson& lesson : lessons[i]) chosen[i].push_back(&lesson);
    }
  }
  networks.punch = train(chosen[0], {4, true, {63, 31}, 16000, 0.15f}, Random(1, "punch"));
  networks.kick = train(chosen[1], {2, true, {31, 15}, 3000, 0.1f}, Random(1, "kick"));
}

}  // namespace umwelt::bench
