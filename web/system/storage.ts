// Where the engine's keys and values go. What they mean is its business.
import { createStore, del, entries, set, type UseStore } from "idb-keyval";
import type { Host } from "../engine.ts";

type Shelf = Pick<Host, "read" | "write" | "remove" | "keysStartingWith">;

// Blocked storage throws on any use, and full storage on writing.
function attempt<Result>(use: () => Result, otherwise: Result): Result {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

// Listing is slow and an import asks thousands of times, so one list serves until the script yields.
let listed: string[] | undefined;

function listKeys(): string[] {
  if (!listed) queueMicrotask(forgetKeys);
  listed ??= attempt(() => Object.keys(localStorage), []);
  return listed;
}

function forgetKeys(): void {
  listed = undefined;
}

const ordinary: Shelf = {
  read: (key) => attempt(() => localStorage.getItem(key), null),
  write: (key, value) =>
    attempt(() => {
      localStorage.setItem(key, value);
      if (listed && !listed.includes(key)) listed.push(key);
      return true;
    }, false),
  remove(key) {
    attempt(() => localStorage.removeItem(key), undefined);
    listed = listed?.filter((other) => other !== key);
  },
  keysStartingWith: (prefix) => listKeys().filter((key) => key.startsWith(prefix)),
};

// Browsers hold localStorage in memory for seconds or minutes. IndexedDB outlives a killed browser.
async function openBackup(): Promise<Shelf> {
  const store: UseStore = createStore("snake", "backup");
  // It is only a second copy, so a failure needs no word to the player.
  const quietly = async <Result>(use: () => Promise<Result>): Promise<Result | undefined> => {
    try {
      return await use();
    } catch {
      return undefined;
    }
  };
  const values = new Map(await quietly(() => entries<string, unknown>(store)));
  return {
    read: (key) => (values.has(key) ? String(values.get(key)) : null),
    write(key, value) {
      values.set(key, value);
      void quietly(() => set(key, value, store));
      return true;
    },
    remove(key) {
      values.delete(key);
      void quietly(() => del(key, store));
    },
    keysStartingWith: (prefix) =>
      [...values.keys()].filter((key) => String(key).startsWith(prefix)),
  };
}

export async function openStorage(): Promise<Shelf> {
  const backup = await openBackup();
  const shelfFor = (key: string): Shelf => (key.startsWith("snake.backup.") ? backup : ordinary);
  return {
    read: (key) => shelfFor(key).read(key),
    write: (key, value) => shelfFor(key).write(key, value),
    remove: (key) => shelfFor(key).remove(key),
    keysStartingWith: (prefix) => shelfFor(prefix).keysStartingWith(prefix),
  };
}
