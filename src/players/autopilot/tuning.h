// The numbers that set how well and how hard the planner searches. None affects the guarantee.
#pragma once

namespace snake::pilot::tuning {

// Costs are in hundredths of a step.
inline constexpr int stepCost = 100;
inline constexpr int leastStepCost = 14;      // above zero, or dawdling would pay
inline constexpr int waitCost = 36;           // waiting is cheap: it can be spent tidying up
inline constexpr int turnCost = 10;           // for each cell in a long diversion
inline constexpr int nextMealStepCost = 140;  // for each step that the next food is likely to take
inline constexpr int noLapCost = 2000;

// These two are reached by things that outlast the meal by the horizon, and are less for things
// that go sooner. The horizons and the grace are in steps, as percentages of the board's cells.
inline constexpr int contactReward = 32;
inline constexpr int contactHorizonPercent = 45;
inline constexpr int pocketCost = 720;
inline constexpr int pocketHorizonPercent = 30;
inline constexpr int pocketGracePercent = 9;  // a pocket that opens this soon does no harm
inline constexpr int wallPocketPercent = 90;  // of the cost of a pocket closed against the body

// How much dearer than the cheapest a route may be, for each cell of width and of height.
inline constexpr int marginCost = 120;

// Round whatever breaks the grain, at least this margin and this many cells are free of it.
inline constexpr int leastLooseMargin = 3;
inline constexpr int looseCells = 380;

// How far one diversion can move the spare, in steps.
inline constexpr int spareReach = 4;

// Work is counted, never timed, so that a seed gives the same game on every machine.
inline constexpr int widestBeam = 200;
inline constexpr int narrowestBeam = 3;
inline constexpr int detourPercent = 6;     // of the floor: the extra steps that work is kept for
inline constexpr int searchWork = 19'000;   // branches grown for one plan
inline constexpr int overdraft = 5000;      // and beyond that, while no route has arrived
inline constexpr int judgingWork = 45'000;  // cells flooded for one plan
inline constexpr int provingWork = 15'000;  // cells joined for one plan
inline constexpr int divertingWork = 12;    // cells looked at for one step
inline constexpr int fittingWork = 10'000;  // and for the whole body
inline constexpr int tourEffort = 200'000;

// What takes as long as growing a branch.
inline constexpr int divertedCellsPerBranch = 3;
inline constexpr int copiedCellsPerBranch = 1500;

// How long it goes hungry, with no lap, before it takes risks, in steps for each cell.
inline constexpr int patiencePerCell = 4;

}  // namespace snake::pilot::tuning
