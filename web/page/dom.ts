// Small helpers for the page. Setters skip equal values, so that a quiet update costs no layout.

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element as Kind;
}

export function all<Kind extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Kind[] {
  return [...root.querySelectorAll<Kind>(selector)];
}

/** In a button, only the wording beside its icon changes. */
export function setText(element: Element, text: string | number): void {
  const holder = element.querySelector("span") ?? element;
  if (holder.textContent !== String(text)) holder.textContent = String(text);
}

export function show(element: HTMLElement, isShown: boolean): void {
  element.toggleAttribute("hidden", !isShown);
}

export function enable(element: HTMLElement, isEnabled: boolean): void {
  // A disabled control would keep the focus and swallow every key.
  if (!isEnabled && element === document.activeElement) element.blur();
  element.toggleAttribute("disabled", !isEnabled);
}

export function setAttribute(
  element: Element,
  name: string,
  value: string | number | boolean,
): void {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

export function setIcon(element: Element, name: string): void {
  const use = element.querySelector("use");
  if (use) setAttribute(use, "href", `#i-${name}`);
  else element.insertAdjacentHTML("afterbegin", iconMarkup(name));
}

export function iconMarkup(name: string): string {
  return `<svg class="icon" aria-hidden="true"><use href="#i-${name}"/></svg>`;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

export function onClick(id: string, act: () => void): void {
  byId(id).addEventListener("click", act);
}

export function createButton(act: () => void, ...children: Node[]): HTMLButtonElement {
  const button = create("button", ...children);
  button.addEventListener("click", act);
  return button;
}

export function iconButton(icon: string, text: string, act: () => void): HTMLButtonElement {
  const button = createButton(act, create("span", text));
  button.className = "stacked";
  setIcon(button, icon);
  return button;
}

export function label(element: HTMLElement, text: string, tooltip = text): void {
  setAttribute(element, "aria-label", text);
  if (element instanceof HTMLButtonElement) setAttribute(element, "title", tooltip);
}

/** A screen reader hears the text in place of what the element holds. */
export function asPicture(element: HTMLElement, text: string): HTMLElement {
  setAttribute(element, "role", "img");
  label(element, text);
  return element;
}
