/** Blocked storage throws on any use, and full storage on writing. */
export function attempt<Result>(use: () => Result, otherwise: Result): Result {
  try {
    return use();
  } catch {
    return otherwise;
  }
}
