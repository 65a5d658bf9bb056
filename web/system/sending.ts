// The clipboard and the system's share sheet. Whatever happens, the player is told.
import { notify } from "../page/notices.ts";
import { say } from "../strings/words.ts";

export const hasShareSheet = "share" in navigator;

export async function copy(
  text: string,
  done: "copied" | "copiedInstead" = "copied",
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(say(done), done === "copied" ? 2500 : undefined);
  } catch {
    notify(say("copyFailed"));
  }
}

export function send(data: ShareData, textToCopyInstead: string): void {
  navigator.share(data).catch((error: DOMException) => {
    const wasClosedByPlayer = error.name === "AbortError";
    if (!wasClosedByPlayer) void copy(textToCopyInstead, "copiedInstead");
  });
}
