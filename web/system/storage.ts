// Where the engine's keys and values go. What they mean is its business.
import type { Host } from "../engine.ts";
import { attempt } from "./attempt.ts";
import { note, recover } from "./journal.ts";

type Storage = Pick<
  Host,
  "read" | "write" | "remove" | "keysStartingWith" | "canWrite" | "readNote" | "writeNote"
>;

// IndexedDB may never answer, and the game must not wait for it.
const patienceMs = 1000;

const leftByVersion1 = new Map<string, string>();

// Listing is slow and an import asks thousands of times, so one list serves until the script yields.
let listed: Set<string> | undefined;

function listKeys(): Set<string> {
  if (!listed) queueMicrotask(forgetKeys);
  listed ??= new Set([...attempt(() => Object.keys(localStorage), []), ...leftByVersion1.keys()]);
  return listed;
}

function forgetKeys(): void {
  listed = undefined;
}

function read(key: string): string | null {
  return attempt(() => localStorage.getItem(key), null) ?? leftByVersion1.get(key) ?? null;
}

function write(key: string, value: string): boolean {
  return attempt(() => {
    localStorage.setItem(key, value);
    listed?.add(key);
    note(key, value);
    return true;
  }, false);
}

function remove(key: string): void {
  if (read(key) === null) return;
  attempt(() => localStorage.removeItem(key), undefined);
  leftByVersion1.delete(key);
  listed?.delete(key);
  note(key, null);
}

function canWrite(): boolean {
  const probe = "snake-probe";
  return attempt(() => {
    localStorage.setItem(probe, probe);
    localStorage.removeItem(probe);
    return true;
  }, false);
}

function writeNote(name: string, text: string): void {
  // If the new note does not fit, the old one must not stand in for it.
  attempt(() => {
    sessionStorage.removeItem(`snake.${name}`);
    sessionStorage.setItem(`snake.${name}`, text);
  }, undefined);
}

/** If recovery outlasts the wait for it, onRecovered tells when it is done. */
export async function openStorage(onRecovered: () => void): Promise<Storage> {
  const recovery = recover({
    redo: (key, value) => (value === null ? remove(key) : write(key, value)),
    found: (key, text) => leftByVersion1.set(key, text),
  }).then(onRecovered);
  const signal = AbortSignal.timeout(patienceMs);
  await Promise.race([recovery, new Promise((giveUp) => signal.addEventListener("abort", giveUp))]);
  return {
    read,
    write,
    remove,
    canWrite,
    keysStartingWith: (prefix) => [...listKeys()].filter((key) => key.startsWith(prefix)),
    readNote: (name) => attempt(() => sessionStorage.getItem(`snake.${name}`), null) ?? "",
    writeNote,
  };
}
