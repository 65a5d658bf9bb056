// Text files, in and out.
import type { Limits } from "../engine.ts";
import { byId, create, onClick } from "../page/dom.ts";
import { notify } from "../page/notices.ts";
import { faultText } from "../strings/notices.ts";
import { say } from "../strings/words.ts";

export function saveFile(name: string, text: string): void {
  const link = create("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Refuses anything over the limit before reading it, or copying it into the wasm. */
export function takeText(
  source: File | string,
  limits: Limits,
  refusal: "notice.bad_run" | "notice.bad_records" | "notice.bad_level",
  use: (text: string) => void,
): void {
  const isText = typeof source === "string";
  if ((isText ? source.length : source.size) > limits.maxTextBytes) {
    notify(say(refusal, faultText("too_large", limits)));
  } else if (isText) {
    use(source);
  } else {
    // Unlike Blob.text(), it also reads the UTF-16 that Windows saves.
    const reader = new FileReader();
    reader.onload = (): void => use(String(reader.result));
    reader.onerror = (): void => notify(say("fileUnreadable"));
    reader.readAsText(source);
  }
}

export function connectFileButton(
  buttonIds: string[],
  inputId: string,
  use: (file: File) => void,
): void {
  const input = byId<HTMLInputElement>(inputId);
  for (const id of buttonIds) onClick(id, () => input.click());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) use(file);
    input.value = ""; // so that the same file can be chosen again
  });
}
