const coarsePointer = matchMedia("(pointer: coarse)");

export function isTouchScreen(): boolean {
  return coarsePointer.matches;
}
