import { execFileSync } from "node:child_process";
import { inCheckout } from "./paths.js";

/** What the native tool makes of a run. */
export const verify = (source, input) =>
  JSON.parse(execFileSync(inCheckout("build/native/snake"), ["verify", source], { input }));
