import type { Marker } from "../engine.ts";

/** A snake's colour, for the style sheets. */
export function tintOf(marker: Marker | undefined): string {
  return marker ? `#${marker.colour.toString(16).padStart(6, "0")}` : "var(--line)";
}
