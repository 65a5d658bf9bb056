// The panel in which the seats of Versus are chosen.
import type { Game } from "../engine.ts";
import { byId, create, createButton, setAttribute, setText, show } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { seatsIn } from "../strings/versus.ts";
import { say, term } from "../strings/words.ts";
import { createPortrait } from "./pictures.ts";

const nobody = "none";

function connectSeat(game: Game, seat: number): Part {
  const { engine, limits } = game;
  const kinds = [...new Set(game.menu("snakes").flatMap(seatsIn))];
  if (seat >= limits.fewestSeats) kinds.push(nobody);
  const portraits = Array.from({ length: limits.mostSeats }, (_, look) =>
    createPortrait(game, look),
  );
  const buttons = kinds.map((value) =>
    Object.assign(
      createButton(() => sit(value), create("span")),
      { value },
    ),
  );
  const row = create("div", ...portraits.map(({ canvas }) => canvas), ...buttons);
  Object.assign(row, { className: "seat", role: "group" });
  byId("seats").append(row);

  function sit(kind: string): void {
    const seats = seatsIn(game.model.lineUp);
    seats[seat] = kind;
    engine.choose("snakes", String(seats.filter((each) => each !== nobody)));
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

export function connectSeats(game: Game): Part[] {
  return Array.from({ length: game.limits.mostSeats }, (_, seat) => connectSeat(game, seat));
}
