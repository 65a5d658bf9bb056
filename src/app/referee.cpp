#include "app/referee.h"

#include <algorithm>
#include <utility>

namespace snake {

void Referee::submit(Run run, Purpose purpose, int day) {
  if (!isBusy()) stepsSubmitted_ = stepsChecked_ = 0;
  stepsSubmitted_ += run.steps;
  cases_.push_back({std::move(run), purpose, day});
}

void Referee::cancel(Purpose purpose) {
  if (isBusy() && cases_.front().purpose == purpose) current_.reset();
  std::erase_if(cases_, [&](const Case& each) { return each.purpose == purpose; });
}

bool Referee::has(Purpose purpose) const {
  return std::ranges::find(cases_, purpose, &Case::purpose) != cases_.end();
}

int Referee::percentDone() const {
  return static_cast<int>(100 * stepsChecked_ / (stepsSubmitted_ + 1));
}

std::optional<Referee::Verdict> Referee::work() {
  constexpr int stepsPerSlice = 8192;
  Case& next = cases_.front();
  if (!current_) current_.emplace(std::move(next.run));
  stepsChecked_ -= current_->game().steps();
  const Replay::Check check = current_->check(stepsPerSlice);
  stepsChecked_ += current_->game().steps();
  if (check == Replay::Check::unfinished) return std::nullopt;

  Verdict verdict{next.purpose, next.day, check == Replay::Check::legal, std::move(*current_)};
  current_.reset();
  cases_.pop_front();
  return verdict;
}

}  // namespace snake
