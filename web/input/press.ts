/** Acts as a finger or mouse button goes down. Keys and screen readers send only a click. */
export function onPress(element: HTMLElement, act: (event: MouseEvent) => void): void {
  let wasPressed = false;
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || element.matches(":disabled")) return;
    wasPressed = true;
    act(event);
  });
  element.addEventListener("click", (event) => {
    if (event.detail === 0 || !wasPressed) act(event);
    wasPressed = false;
  });
}
