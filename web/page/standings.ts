// Who is in a match, and the rounds that each has won. It stands in for the scoreboard.
import type { Contestant, Game, Match } from "../engine.ts";
import { createPortrait } from "../panels/pictures.ts";
import { person, seatName } from "../strings/versus.ts";
import { say } from "../strings/words.ts";
import { asPicture, byId, create, setText, show } from "./dom.ts";
import type { Part } from "./part.ts";

interface Row {
  item: HTMLElement;
  fill(seat: Contestant, match: Match): void;
}

function createRow(game: Game, look: number): Row {
  const portrait = createPortrait(game, look);
  const [name, length, rounds] = [create("b"), create("small"), create("span")];
  const item = create("li", portrait.canvas, name, length, rounds);
  rounds.className = "rounds";

  function fill(seat: Contestant, { seats, roundsToWin }: Match): void {
    portrait.refresh();
    const isShort = seats.length > 2 && seat.kind === person && seat.number > 0;
    setText(name, isShort ? say("shortPlayer", seat.number) : seatName(seat, game.model));
    setText(length, seat.isOut ? say("isOut") : say("lengthIs", seat.length));
    item.classList.toggle("is-out", seat.isOut);
    asPicture(rounds, say("roundsWon", seat.rounds, roundsToWin));
    while (rounds.children.length < roundsToWin) rounds.append(create("i"));
    for (const [round, pip] of [...rounds.children].entries())
      pip.classList.toggle("is-won", round < seat.rounds);
  }
  return { item, fill };
}

export function connectStandings(game: Game): Part {
  const list = byId("standings");
  const rows = Array.from({ length: game.limits.mostSeats }, (_, look) => createRow(game, look));
  let shown = "";

  return {
    update({ match }) {
      show(list, match !== undefined);
      show(byId("scoreboard"), !match);
      if (!match) return;
      for (const seat of match.seats) rows[seat.look]?.fill(seat, match);
      const looks = match.seats.map(({ look }) => look);
      if (shown === String(looks)) return;
      shown = String(looks);
      list.replaceChildren(...looks.flatMap((look) => rows[look]?.item ?? []));
    },
  };
}
