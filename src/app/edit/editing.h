// The Workshop: what each pointer, key and button does to the draft.
#pragma once

#include <optional>
#include <string>

#include "app/edit/appraisal.h"
#include "app/edit/brushes.h"
#include "app/edit/draft.h"
#include "app/edit/still.h"
#include "app/edit/stroke.h"
#include "app/mode.h"
#include "app/services.h"

namespace snake {

class Editing : public Mode {
 public:
  explicit Editing(Services& services);

  const Activity& activity() const override { return still_; }
  Frame frame() const override;
  void describe(Model& model) const override;
  bool allows(Action action) const override;
  void perform(Action action) override;
  // It moves the cursor, which paints if it is pressed.
  void steer(Direction direction, Device device) override;
  void setPace(Pace /*pace*/) override {}
  void addTime(double elapsedMs) override;
  bool stepIfDue() override { return false; }
  void dropDueSteps() override {}

  bool isThinking() const { return !appraisal_ || appraisal_->isThinking(); }
  // With the best solution that is known.
  const PlayerLevel& level();
  // Another tab, or a try, may have changed the draft.
  void catchUp();
  // Lets go of the solver's memory while the Workshop is shut.
  void rest();

  void chooseBrush(int number) { brushes_.choose(number); }
  // With no cell, at the cursor.
  void press(std::optional<Point> cell, bool erases);
  void drag(Point cell);
  void release();
  // The press turned out to be the start of a pinch.
  void cancelStroke();

  void resize(const Grid& grid);
  void rename(std::string_view name);
  // The drawing that it replaces goes to My levels, if it would otherwise be lost.
  void startFrom(const PlayerLevel& level);
  // To My levels. It asks before it replaces another of that name.
  void keep();

 private:
  const Sketch& sketch() const { return stroke_ ? stroke_->result() : draft_.level().sketch; }
  Point clamped(Point cell) const;
  void change(const Sketch& changed);
  void refresh();
  void showSketch();
  void think();
  void storeSolution();
  bool shelve();

  Services& services_;
  Draft draft_;
  Brushes brushes_;
  Symmetry symmetry_{};
  std::optional<Stroke> stroke_;
  Point cursor_;
  bool showsCursor_ = false;
  bool showsAnswer_ = false;

  Still still_;
  std::optional<Appraisal> appraisal_;  // none until the next frame, after a change
  double sinceChangeMs_ = 0;
  Route lastSolution_;  // of this drawing or an earlier stage of it
  // As of the latest frame, so that a stroke does not make them flicker.
  Verdict verdict_ = Verdict::thinking;
  int moves_ = 0;
};

}  // namespace snake
