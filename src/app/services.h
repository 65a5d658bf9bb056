// What every mode of the app shares.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/choices.h"
#include "app/cue.h"
#include "app/question.h"
#include "app/run_verifier.h"
#include "app/storage/level_shelf.h"
#include "app/storage/record_book.h"
#include "app/storage/saved_runs.h"

namespace snake {

// Its members refer to each other, so it stays where it is made.
struct Services {
  Services(Host& world, std::string_view addressQuery, bool isTouchScreen)
      : host(world), choices(store, notices, addressQuery, isTouchScreen) {}
  Services(const Services&) = delete;
  Services& operator=(const Services&) = delete;

  Host& host;
  Notices notices;
  std::vector<Cue> cues;
  std::optional<Question> question;
  Store store{host, notices};
  Choices choices;
  RecordBook records{store};
  SavedRuns saves{store, records};
  LevelShelf levels{store};
  RunVerifier verifier;
};

}  // namespace snake
