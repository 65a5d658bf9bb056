import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const checkout = fileURLToPath(new URL("../../..", import.meta.url));

export const inCheckout = (...parts) => join(checkout, ...parts);

/** Browser drivers want a whole path, not a name. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`${names.join(" or ")} is not on PATH`);
  return found;
}
