// Whether a pushed piece can still be brought to one that receives it.
#pragma once

#include <optional>

#include "board/board.h"

namespace snake {

// The first push of a shortest way there, on which the head changes sides by going closely round
// the piece. Snakes and things to eat are no obstacle; pieces that are, or may become, one are
// wall. Rules depend only on whether there is a way, which no order of searching can change.
std::optional<Direction> firstPushHome(const Board& board, Point pushed);

}  // namespace snake
