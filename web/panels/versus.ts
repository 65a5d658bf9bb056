// The Versus tile, and the panel in which seats are chosen.
import type { Game } from "../engine.ts";
import { byId, create, setAttribute, setText, show } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { createPortrait } from "../page/standings.ts";
import { lineUpText, seatsIn, tallyText } from "../strings/versus.ts";
import { say, term } from "../strings/words.ts";
import { openDialog } from "./dialogs.ts";

const nobody = "none";

function connectSeat(game: Game, seat: number): Part {
  const { engine, limits } = game;
  const kinds = [...new Set(game.menu("snakes").flatMap(seatsIn))];
  if (seat >= limits.fewestSeats) kinds.push(nobody);
  const portraits = Array.from({ length: limits.mostSeats }, (_, look) =>
    createPortrait(game, look),
  );
  const buttons = kinds.map((value) =>
    Object.assign(create("button", create("span")), { type: "button", value }),
  );
  const row = create("div", ...portraits.map(({ canvas }) => canvas), ...buttons);
  Object.assign(row, { className: "seat", role: "group" });
  byId("seats").append(row);

  for (const button of buttons) {
    button.addEventListener("click", () => {
      const seats = seatsIn(game.model.lineUp);
      seats[seat] = button.value;
      engine.choose("snakes", String(seats.filter((kind) => kind !== nobody)));
    });
  }

  return {
    update({ lineUp, match }) {
      if (!byId<HTMLDialogElement>("versus").open) return;
      const seats = seatsIn(lineUp);
      // Seats fill in order, so only the next empty one is offered.
      show(row, seat <= seats.length);
      row.ariaLabel = say("seatNumber", seat + 1);
      for (const [look, portrait] of portraits.entries()) {
        show(portrait.canvas, look === (match?.seats[seat]?.look ?? seat));
        portrait.refresh();
      }
      row.classList.toggle("is-empty", seat >= seats.length);
      for (const button of buttons) {
        setText(button, term(`seat.${button.value}`));
        setAttribute(button, "aria-pressed", button.value === (seats[seat] ?? nobody));
      }
    },
  };
}

export function connectVersus(game: Game): Part[] {
  const { engine, limits } = game;
  const tile = byId("versus-tile");
  const isSeated = (): boolean => game.model.match !== undefined && !game.model.replay;
  tile.addEventListener("click", () =>
    isSeated() ? openDialog(engine, "versus") : engine.perform("versus"),
  );

  const rest: Part = {
    update({ lineUp, tallies }) {
      setText(byId("versus-note"), isSeated() ? say("players") : lineUpText(lineUp));
      setAttribute(tile, "aria-current", isSeated());
      for (const id of ["versus", "records"]) {
        if (!byId<HTMLDialogElement>(id).open) continue;
        show(byId(`${id}-tallies`), tallies.length > 0);
        byId(`${id}-tallies`)
          .querySelector("ul")
          ?.replaceChildren(...tallies.map((tally) => create("li", tallyText(tally))));
      }
    },
  };
  return [rest, ...Array.from({ length: limits.mostSeats }, (_, seat) => connectSeat(game, seat))];
}
