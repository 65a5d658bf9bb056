// What lies over the board before and during a run: a challenge, a pause, a long check.
import type { Framing, Game, Model } from "../engine.ts";
import { headlineOf, nameOf } from "../strings/figures.ts";
import { boardText, hintOfferText } from "../strings/settings.ts";
import { say } from "../strings/words.ts";
import { byId, setText, show } from "./dom.ts";
import type { Part } from "./part.ts";

export function challengeOf({
  replay,
  match,
}: Model): Record<"title" | "score" | "from", string> | undefined {
  if (!replay?.isChallenge) return;
  const { runner } = replay;
  const caveat =
    runner.eligibility === "counts" ? "" : ` · ${say(`eligibility.${runner.eligibility}`)}`;
  return {
    title: match ? say("sharedMatch") : say(`toBeat.${runner.result.headline}`),
    score: headlineOf(runner.result),
    from: say(match ? "matchFrom" : "challengeFrom", nameOf(runner)) + caveat,
  };
}

/** Cards keep clear of the head, of a round's last crash, and of the winner of a match. */
function placeCards({ phase, match }: Model, { isHeadInTopHalf, markers }: Framing): void {
  if (phase === "playing" && !match?.isRoundOver) return;
  const winner = phase === "over" ? markers[match?.winner ?? -1] : undefined;
  const goesBelow = winner ? !winner.isAbove : isHeadInTopHalf;
  byId("overlay").style.setProperty("--card-side", goesBelow ? "flex-end" : "flex-start");
}

export function connectCards(game: Game): Part {
  return {
    update(model, framing) {
      placeCards(model, framing);
      const { phase, replay, percentChecked } = model;
      const isChecking = percentChecked !== undefined;
      show(byId("checking"), isChecking);
      setText(byId("checking-note"), say("checking", percentChecked ?? 0));
      show(byId("pause-card"), !isChecking && phase === "paused" && !replay);

      setText(byId("offer-hint"), hintOfferText(model));
      show(byId("offer-hint"), phase === "ready" && model.allowed.includes("hint_this_try"));

      const challenge = challengeOf(model);
      show(byId("challenge-card"), !isChecking && challenge !== undefined);
      if (!challenge) return;
      for (const [line, text] of Object.entries(challenge))
        setText(byId(`challenge-${line}`), text);
      setText(byId("challenge-board"), boardText(game, model.board, model));
    },
  };
}
