#pragma once
#include <functional>

#include "app/live/timings.hpp"
#include "app/live/window.hpp"
#include "app/mind/minds_eye.hpp"
#include "app/programme/programme.hpp"

namespace umwelt {

/// The menu of a live run, alike in a headset and a window. A place on it is in points from its
/// middle, with Y downward.
class Menu {
 public:
  static constexpr float width_pt = 700;
  static constexpr float height_pt = 480;

  /// What the menu has to know of where it is shown.
  struct Situation {
    bool is_worn = false;
    bool can_travel = false;  ///< In a headset, unless the real room shows.
    bool has_actors = false;
    float height_m = 0;               ///< Of the running scene's user.
    std::optional<float> measured_m;  ///< The wearer's height, by where their eyes are.
  };
  struct Item {
    enum class Look : std::uint8_t { key, tab, caption, figure };

    std::string words;
    std::string hint;
    std::function<void()> act;  ///< Without one, a key is greyed out.
    bool is_chosen = false;
    Look look = Look::key;
    Eigen::AlignedBox2f rect;
  };

  /// All must outlive it.
  Menu(Programme& programme, MindsEye& mind, Timings& timings)
      : programme_(programme), mind_(mind), timings_(timings) {}

  Situation& situation() { return situation_; }

  [[nodiscard]] bool is_open() const { return is_open_; }
  [[nodiscard]] bool wants_quit() const { return wants_quit_; }
  void open();
  /// The scene starts again if the settings now ask for that.
  void close();

  void point_at(const std::optional<Vec2>& place_pt);
  /// What is pointed at. True if that is a key.
  bool press();
  /// P opens and closes it. While it is open, arrows, Enter, Space and Esc are taken out of
  /// `input`.
  void heed(WindowInput& input);

  /// Of the page that is open.
  [[nodiscard]] std::vector<Item> items();
  /// In its own frame.
  [[nodiscard]] Slate draw();

 private:
  enum class Page : std::uint8_t { scenes, settings };

  void step_toward(const Vec2& way);
  void play(std::size_t scene);
  void add_bar(std::vector<Item>& items);
  void add_scenes(std::vector<Item>& items);
  void add_settings(std::vector<Item>& items);
  std::vector<Item> height_keys();
  std::vector<Item> showing_keys();
  /// A key that gives one setting one value.
  template <class Value>
  Item choice(std::string words, std::string hint, Value Settings::* setting,
              std::type_identity_t<Value> value);

  Programme& programme_;
  MindsEye& mind_;
  Timings& timings_;
  Situation situation_;
  bool is_open_ = false;
  bool asks_quit_ = false;  ///< Quit was the last key pressed, and has to be pressed again.
  bool wants_quit_ = false;
  Page page_ = Page::scenes;
  std::size_t first_scene_ = 0;  ///< Of those on the page.
  std::optional<Vec2> pointed_at_;
};

}  // namespace umwelt
