// The numbers that set how well and how hard the planner searches. None affects the guarantee.
#pragma once

namespace snake::pilot::tuning {

// Costs are in hundredths of a step.
inline constexpr int stepCost = 100;
inline constexpr int leastStepCost = 14;  // above zero, or dawdling would pay
inline constexpr int waitCost = 45;       // waiting is cheap: it can be spent tidying up
inline constexpr int offStreetCost = 300;
inline constexpr int nextMealStepCost = 140;  // for each step that the next food is likely to take

// These two are reached by things that outlast the meal by the horizon, and are less for things
// that go sooner. The horizons and the grace are in steps, as percentages of the board's cells.
inline constexpr int contactReward = 32;
inline constexpr int contactHorizonPercent = 45;
inline constexpr int pocketCost = 800;
inline constexpr int pocketHorizonPercent = 30;
inline constexpr int pocketGracePercent = 9;  // a pocket that opens this soon does no harm
inline constexpr int wallPocketPercent = 75;  // of the cost of a pocket closed against the body

// How much dearer than the cheapest a route may be, for each cell of width and of height.
inline constexpr int marginCost = 120;

// Work is counted, never timed, so that a seed gives the same game on every machine.
inline constexpr int widestBeam = 100;
inline constexpr int narrowestBeam = 3;
inline constexpr int searchWork = 11000;   // branches grown for one plan
inline constexpr int judgingWork = 45000;  // cells flooded for one plan

// How long it goes hungry, off the streets, before it takes risks. A lap is one step for each cell.
inline constexpr int patienceInLaps = 4;

}  // namespace snake::pilot::tuning
