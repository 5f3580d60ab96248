// Finds, makes and updates the page's elements. Nothing here parses a string as HTML, so a user's text is safe to pass.

/** This is true if the page is inside an iframe of another page, such as a course's. */
export const FRAMED = window.parent !== window;

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/**
 * Each icon is an SVG path on a grid of 20 by 20.
 * @type {Record<string, string>}
 */
const ICONS = {
  restart: 'M3 3h3v14H3zM17 3v14L7 10z',
  back: 'M14 5v10L5 10z',
  on: 'M6 5v10l9-5z',
  play: 'M3 1v18l16-9z',
  pause: 'M3 2h5v16H3zM12 2h5v16h-5z',
  previous: 'M13 1l2.5 2.5L9 10l6.5 6.5L13 19l-9-9z',
  next: 'M7 1L4.5 3.5 11 10l-6.5 6.5L7 19l9-9z',
  magnifier: 'M8 1a7 7 0 1 0 3.7 12.9L16.8 19l2.2-2.2-5.1-5.1A7 7 0 0 0 8 1zm0 2.5a4.5 4.5 0 0 1 0 9a4.5 4.5 0 0 1 0-9z',
};

/**
 * Returns the element with this tag and id, which must exist. Without an id, it returns the first with the tag.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [id]
 */
export function element(tag, id) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(id ? `${tag}#${id}` : tag));
}

/** Returns a random name, by which something is told apart from all others of its kind in this browser. */
export const newId = () => Math.random().toString(36).slice('0.'.length);

/**
 * Has the browser ask the user whether to leave the page. Chrome before version 119 needs `returnValue` for that.
 * @param {BeforeUnloadEvent} event
 */
export function askToStay(event) {
  event.preventDefault();
  event.returnValue = true;
}

export function isDialogOpen() {
  return document.querySelector('dialog[open]') !== null;
}

/**
 * Returns a new element that is not yet on the page.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children A string becomes plain text.
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * Sets an element's text, unless it has that text already. A screen reader would otherwise say it again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

/**
 * @param {Element} target
 * @param {string} name
 * @param {string | null} value With null, the attribute is removed.
 */
function setAttribute(target, name, value) {
  if (value === null) {
    target.removeAttribute(name);
  } else {
    target.setAttribute(name, value);
  }
}

/**
 * Gives `parent` one child for each item. The children are reused from one call to the next, so the focus stays where
 * it is.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @template Item
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Item[]} items
 * @param {(child: HTMLElementTagNameMap[Tag], item: Item) => void} fill This makes a child show an item. It is called
 *   only for a new child, or for one whose item has changed as JSON.
 */
export function showEach(parent, tag, items, fill) {
  [...parent.children].slice(items.length).forEach((child) => child.remove());
  items.forEach((item, i) => {
    const child = parent.children[i] ?? parent.appendChild(document.createElement(tag));
    const json = JSON.stringify(item);
    if (Reflect.get(child, 'shownItem') !== json) {
      Reflect.set(child, 'shownItem', json);
      fill(/** @type {HTMLElementTagNameMap[Tag]} */ (child), item);
    }
  });
}

/** @param {string} name The name is a key of ICONS. */
function makeIcon(name) {
  const svg = document.createElementNS(SVG_NAMESPACE, 'svg');
  svg.setAttribute('viewBox', '0 0 20 20');
  svg.setAttribute('aria-hidden', 'true');
  const path = document.createElementNS(SVG_NAMESPACE, 'path');
  path.setAttribute('d', ICONS[name]);
  svg.append(path);
  return svg;
}

/**
 * A PageButton is one of the program's buttons with the page's additions. A screen reader says `name` in place of the
 * label, `lit` highlights the button, and `opensDialog` tells a screen reader that it opens a dialog.
 * @typedef {import('./program.js').Button & {name?: string, lit?: boolean, opensDialog?: boolean}} PageButton
 */

/**
 * Fills `parent` with buttons, each of which stands for one of the program's keys. They need no listeners of their
 * own: bar.js handles a click on any button that has a `data-key`.
 * @param {Element} parent
 * @param {PageButton[]} buttons
 */
export function showButtons(parent, buttons) {
  showEach(parent, 'button', buttons, (target, button) => {
    const name = button.name ?? button.label;
    target.replaceChildren(button.icon ? makeIcon(button.icon) : button.label);
    target.dataset.key = button.key;
    target.dataset.hint = button.hint;
    // Some browsers send no keys while a disabled button has the focus.
    if (button.idle) {
      target.blur();
    }
    target.disabled = button.idle;
    target.classList.toggle('lit', Boolean(button.lit));
    // Without this, a screen reader would take the key's hint for a part of the name.
    target.setAttribute('aria-label', name);
    setAttribute(target, 'title', button.icon ? name : null);
    setAttribute(target, 'aria-haspopup', button.opensDialog ? 'dialog' : null);
    setAttribute(target, 'aria-pressed', button.switches ? String(button.chosen) : null);
  });
}

/**
 * Returns a button that looks like a link, to stand inside a sentence.
 * @param {string} label
 * @param {() => void} action
 */
export function wordButton(label, action) {
  const button = make('button', 'word', label);
  button.onclick = action;
  return button;
}
