// The numbers that set how well and how hard the planner searches. None affects the guarantee.
#pragma once

namespace snake::pilot::tuning {

// Costs are in hundredths of a step.
inline constexpr int stepCost = 100;
inline constexpr int leastStepCost = 10;
inline constexpr int waitCost = 70;
inline constexpr int offStreetCost = 300;
inline constexpr int nextMealStepCost = 150;
inline constexpr int contactReward = 30;
inline constexpr int pocketCost = 1000;
inline constexpr int wallPocketPercent = 70;
inline constexpr int wallContactPercent = 100;
inline constexpr int contactHorizonPercent = 30;
inline constexpr int pocketGracePercent = 5;
inline constexpr int pocketHorizonPercent = 30;
inline constexpr int marginCost = 140;
inline constexpr int widestBeam = 100;
inline constexpr int searchWork = 20000;
inline constexpr int judgingWork = 80000;
inline constexpr int patienceInLaps = 8;

}  // namespace snake::pilot::tuning
