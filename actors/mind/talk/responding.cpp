#include "actors/mind/talk/responding.hpp"

#include <fmt/format.h>

#include "actors/line.hpp"
#include "actors/mind/behaviours/say.hpp"
#include "actors/mind/distances.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/hands/offer.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/talk/describing.hpp"
#include "actors/mind/talk/listening.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_requests = 6;
constexpr Tick request_keeps = Tick{60} * ticks_per_second;
constexpr Tick greeting_keeps = Tick{45} * ticks_per_second;
/// Following and sitting last until she is asked something else, or for this long.
constexpr float open_ended_s = 600;

bool is_open_ended(Act act) { return act == Act::follow || act == Act::sit || act == Act::stop; }

/// The task that does what is asked, for the things that she now takes to be meant.
TaskOrder order_for(const Meaning& meaning, const std::string& asker, const Belief& belief) {
  const auto name = [&](const Reference& reference) {
    return referent_of(reference, belief)->name;
  };
  switch (meaning.act) {
    case Act::bring:
      return {"fetch", {{"what", name(meaning.thing)}, {"to", asker}}};
    case Act::put:
      return {"fetch", {{"what", name(meaning.thing)}, {"to", name(meaning.place)}}};
    case Act::follow:
      return {"follow", {{"who", asker}, {"seconds", open_ended_s}}};
    case Act::come:
      return {"walk_to", {{"goal", asker}}};
    case Act::go_to:
      return {"walk_to", {{"goal", name(meaning.place)}}};
    case Act::sit:
      return {"sit", {{"seconds", open_ended_s}}};
    default:
      return {"watch", {{"at", asker}, {"seconds", 5.0f}}};
  }
}

/// What takes only her feet, she does with whatever she is carrying along.
bool can_turn_to(Act act, const Me& me, const Intent& last) {
  const bool is_carrying = full_hand(me.belief) && last.stride && !last.step && !last.play;
  return is_plain(last) || (is_carrying && act != Act::bring && act != Act::put);
}

/// Whether it only answers a greeting or a goodbye between others.
bool is_an_echo(const Said& said, const Psyche& psyche) {
  return said.sense.addressee == nullptr &&
         std::ranges::any_of(psyche.said, [&](const Said& earlier) {
           return &earlier != &said && said.at - earlier.at < Tick{4} * ticks_per_second &&
                  std::ranges::count(earlier.sense.meanings, said.sense.meanings.front().act,
                                     &Meaning::act) > 0;
         });
}

bool asks_the_same(const Meaning& one, const Meaning& other) {
  return one.act == other.act && std::ranges::equal(one.thing.nouns, other.thing.nouns) &&
         std::ranges::equal(one.place.nouns, other.place.nouns);
}

/// Empty if there is nothing against it.
std::string objection_to(const Meaning& meaning, const std::string& asker, const Me& me) {
  const bool needs_thing = meaning.act == Act::bring || meaning.act == Act::put;
  const bool needs_place = meaning.act == Act::put || meaning.act == Act::go_to;
  const Noun* thing = referent_of(meaning.thing, me.belief);
  const Noun* place = referent_of(meaning.place, me.belief);
  if ((needs_thing && thing == nullptr) ||
      (needs_place && (place == nullptr || place->name == me.psyche->name)))
    return "I do not know what that is.";
  if (!needs_thing) return {};
  if (thing->kind != Kind::movable) return "I can not carry that.";
  const Track* track = me.belief.find(thing->id);
  const bool is_taken = meaning.thing.nouns.size() == 1 && track != nullptr &&
                        holder_of(me.belief, *track) != nullptr;
  return is_taken ? "I can not. " + whereabouts_of(thing->name, me, asker, true) : "";
}

}  // namespace

void Responding::hear_out(const Me& me, std::string_view doing) {
  for (const Said& said : just_said(*me.psyche, me.belief.now())) {
    if (!said.is_to_her) continue;
    for (const Meaning& meaning : said.sense.meanings) answer(me, said, meaning, doing);
    const bool is_lost = said.sense.meanings.empty() && said.speaker == "user";
    if (is_lost && me.belief.now() - me.psyche->regard(said.speaker).chatted_at > ticks_per_second)
      me.psyche->reply(said.sense.has_gaps ? "Pardon?" : "I do not understand.", said.speaker,
                       me.belief.now());
  }
}

void Responding::answer(const Me& me, const Said& said, const Meaning& meaning,
                        std::string_view doing) {
  Psyche& psyche = *me.psyche;
  const Tick now = me.belief.now();
  const std::string& asker = said.speaker;
  const auto reply = [&](std::string words) { psyche.reply(std::move(words), asker, now); };
  if (is_request(meaning.act)) {
    if (asker.empty()) return reply("Who said that?");
    consider(me, {meaning, asker, now});
  } else if (meaning.act == Act::ask_where) {
    const Noun* thing = referent_of(meaning.thing, me.belief);
    reply(thing != nullptr ? whereabouts_of(thing->name, me, asker, true)
                           : "I do not know what that is.");
  } else if (meaning.act == Act::ask_why) {
    reply(why(me, asker, doing));
  } else if (meaning.act == Act::ask_feeling) {
    reply(how_she_feels(psyche, asker));
  } else if ((meaning.act == Act::greet || meaning.act == Act::farewell) && !asker.empty() &&
             said.sense.meanings.size() == 1) {
    Regard& regard = psyche.regard(asker);
    const bool is_greeting = meaning.act == Act::greet;
    Tick& said_at = is_greeting ? regard.greeted_at : regard.parted_at;
    if (now - std::exchange(said_at, now) > greeting_keeps && !regard.grievance &&
        !is_an_echo(said, psyche))
      reply(by_name(is_greeting ? "Hello" : "Goodbye", me, asker));
  }
}

void Responding::consider(const Me& me, Request request) {
  Psyche& psyche = *me.psyche;
  const Tick now = me.belief.now();
  const Regard& regard = psyche.regard(request.by);
  const bool is_willing = !regard.grievance && regard.liking > -psyche.character->helpful;
  if (request.meaning.act != Act::stop && !is_willing) {
    refused_ = request.by;
    refused_at_ = now;
    return psyche.reply("No, I will not.", request.by, now, HeadSign::shake);
  }
  if (const std::string objection = objection_to(request.meaning, request.by, me);
      !objection.empty())
    return psyche.reply(objection, request.by, now, HeadSign::shake);

  const bool is_repeated = std::ranges::any_of(requests_, [&](const Request& earlier) {
    return earlier.by == request.by && asks_the_same(earlier.meaning, request.meaning);
  });
  if (is_repeated)
    return psyche.reply(by_name("Yes, yes", me, request.by), request.by, now, HeadSign::nod);

  // A new request takes the place of that person's last, and of one that would never end.
  const auto is_void = [&](const Request& earlier) {
    return (earlier.by == request.by && earlier.at < now) || is_open_ended(earlier.meaning.act);
  };
  if (!requests_.empty() && is_void(requests_.front())) errand_ = nullptr;
  std::erase_if(requests_, is_void);
  if (requests_.size() == most_requests)
    return psyche.reply("I can not.", request.by, now, HeadSign::shake);
  psyche.reply(by_name(requests_.empty() ? "All right" : "In a moment", me, request.by), request.by,
               now, HeadSign::nod);
  requests_.push_back(std::move(request));
}

std::string Responding::why(const Me& me, const std::string& asker, std::string_view doing) const {
  constexpr Tick fresh = Tick{20} * ticks_per_second;
  constexpr float moved = 0.2f;
  Psyche& psyche = *me.psyche;
  if (refused_ == asker && me.belief.now() - refused_at_ < fresh) {
    const std::optional<Grievance>& grievance = psyche.regard(asker).grievance;
    return fmt::format("Because {}.",
                       grievance ? words_for(grievance->cause, asker) : "I do not like you");
  }
  const std::optional<Emotion> emotion = psyche.feelings.strongest();
  const Track* wanted =
      psyche.wants(psyche.wanted, me.belief.now()) ? me.belief.find(psyche.wanted) : nullptr;
  if (wanted == nullptr && !errand_ && emotion && psyche.feelings[*emotion] > moved)
    return how_she_feels(psyche, asker);
  std::string words = what_she_is_doing(doing, me, asker);
  if (errand_)
    words += ' ' + as_sentence(words_for(requests_.front().by, me, asker) + " asked me to");
  if (wanted != nullptr && !is_in_sight(me.belief, *wanted) && wanted->source != Source::touch)
    words += ' ' + whereabouts_of(wanted->name, me, asker, true);
  return words;
}

std::optional<Decision> Responding::run_errand(const Me& me, const Intent& last) {
  if (!errand_) {
    std::erase_if(requests_, [&](const Request& request) {
      return me.belief.now() - request.at > request_keeps;
    });
    if (requests_.empty() || !can_turn_to(requests_.front().meaning.act, me, last))
      return std::nullopt;
    const TaskOrder order = order_for(requests_.front().meaning, requests_.front().by, me.belief);
    errand_ = start_task(order);
    me.psyche->events.push_back({"chose",
                                 std::string(name_of(requests_.front().meaning.act)),
                                 {{"whom", requests_.front().by}, {"because", "was asked"}}});
  }
  Decision decision = errand_(me);
  Phrase reason = phrase("asked by {}: {}", requests_.front().by, decision.reason);
  if (decision.status != Status::running) end_errand(me, decision);
  return act(decision.intent, reason);
}

void Responding::end_errand(const Me& me, const Decision& ending) {
  const Request& request = requests_.front();
  const bool is_done = ending.status == Status::succeeded;
  me.psyche->events.push_back({is_done ? "finished" : "gave_up",
                               std::string(name_of(request.meaning.act)),
                               {{"reason", std::string(ending.reason)}}});
  if (!is_done)
    me.psyche->reply(by_name("I can not", me, request.by) + " Sorry.", request.by, me.belief.now(),
                     HeadSign::shake);
  errand_ = nullptr;
  requests_.pop_front();
}

void Replying::step(const Me& me, Intent& intent) {
  constexpr Tick stale = Tick{8} * ticks_per_second;
  constexpr Tick pause = ticks_per_second / 3;
  constexpr float earshot_m = 12;
  Psyche& psyche = *me.psyche;
  const Tick now = me.belief.now();
  std::erase_if(psyche.replies, [&](const Reply& reply) { return now - reply.thought_at > stale; });
  if (intent.say || !me.belief.self().speaking) listener_.reset();
  if (!intent.say && !psyche.replies.empty() &&
      now >= std::max(psyche.quiet_from, psyche.replies.front().thought_at) + pause) {
    const Reply reply = std::move(psyche.replies.front());
    psyche.replies.pop_front();
    intent.say = line_of(me, reply.text, reply.to);
    intent.demeanour.head_sign = reply.head_sign;
    listener_ = reply.to;
  }
  if (intent.say) {
    if (const Noun* subject = make_sense_of(intent.say->text, *psyche.lexicon).subject)
      psyche.subject = subject;
  }

  // She looks at whoever she answers, or is about to, if her eyes are free.
  const bool is_about_to = !listener_ && !psyche.replies.empty();
  const Track* listener = listener_ || is_about_to
                              ? me.belief.find(is_about_to ? psyche.replies.front().to : *listener_)
                              : nullptr;
  if (listener == nullptr || !is_at_leisure(intent) ||
      apart_m(listener->position, me.belief.here()) > earshot_m)
    return;
  intent.gaze = face_of(*listener);
  intent.absorption = 0.6f;
  if (!intent.face && !intent.seat) intent.face = listener->position;
}

}  // namespace umwelt
