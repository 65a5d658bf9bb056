// A browser holds localStorage in memory for seconds or minutes, and loses that if it is killed.
// IndexedDB reaches the disk at once, so every change is also noted there, and redone if it was lost.
import { createStore, entries, promisifyRequest, setMany } from "idb-keyval";
import { attempt } from "./attempt.ts";

/** A change to one key. Null is a removal. */
interface Change {
  value: string | null;
  stamp: number;
}

// It is written along with each batch, and so tells which batches localStorage has kept.
const stampKey = "snake-journal";
const keptMs = 3_600_000;

const store = createStore("snake", "backup");
const unnoted = new Map<string, string | null>();
const changedHere = new Set<string>();

const storedStamp = (): number => attempt(() => Number(localStorage.getItem(stampKey)), 0) || 0;

// The journal is only a second copy, so a failure needs no word to the player.
async function quietly(use: () => Promise<unknown>): Promise<void> {
  try {
    await use();
  } catch {}
}

function flush(): void {
  const stamp = Math.max(Date.now(), storedStamp() + 1);
  attempt(() => localStorage.setItem(stampKey, String(stamp)), undefined);
  const changes = [...unnoted].map(([key, value]): [string, Change] => [key, { value, stamp }]);
  unnoted.clear();
  void quietly(() => setMany(changes, store));
}

export function note(key: string, value: string | null): void {
  if (unnoted.size === 0) queueMicrotask(flush);
  unnoted.set(key, value);
  changedHere.add(key);
}

// Read again as they are deleted, because another tab may have noted a newer change.
function forget(stale: [string, number][]): Promise<unknown> {
  return store("readwrite", (journal) => {
    for (const [key, stamp] of stale) {
      const reading = journal.get(key);
      reading.onsuccess = (): void => {
        if (reading.result?.stamp === stamp) journal.delete(key);
      };
    }
    return promisifyRequest(journal.transaction);
  });
}

export interface Recovery {
  /** A change that localStorage has lost. */
  redo(key: string, value: string | null): void;
  /** Version 1 kept copies of unfinished runs here, as plain text. */
  found(key: string, text: string): void;
}

export function recover({ redo, found }: Recovery): Promise<void> {
  const keptStamp = storedStamp();
  return quietly(async () => {
    const stale: [string, number][] = [];
    for (const [key, change] of await entries<string, Change | string>(store)) {
      if (changedHere.has(key)) continue;
      if (typeof change === "string") found(key, change);
      else if (change.stamp > keptStamp) redo(key, change.value);
      else if (change.stamp < Date.now() - keptMs) stale.push([key, change.stamp]);
    }
    if (stale.length > 0) void quietly(() => forget(stale));
  });
}
