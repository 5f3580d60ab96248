// Finding and making the page's elements. A user's text only ever becomes text.

/** Whether this is a frame on another page, such as a course's. */
export const FRAMED = window.parent !== window;

/** Each on a grid of 20 by 20. @type {Record<string, string>} */
const ICONS = {
  restart: 'M3 3h3v14H3zM17 3v14L7 10z',
  back: 'M14 5v10L5 10z',
  on: 'M6 5v10l9-5z',
  play: 'M3 1v18l16-9z',
  pause: 'M3 2h5v16H3zM12 2h5v16h-5z',
  previous: 'M13 1l2.5 2.5L9 10l6.5 6.5L13 19l-9-9z',
  next: 'M7 1L4.5 3.5 11 10l-6.5 6.5L7 19l9-9z',
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [id]
 */
export function element(tag, id) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(id ? `${tag}#${id}` : tag));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * Leaves an element that says it already alone, or a screen reader would say it again.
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
 * @param {string | null} value null takes it away.
 */
function setAttribute(target, name, value) {
  if (value === null) {
    target.removeAttribute(name);
  } else {
    target.setAttribute(name, value);
  }
}

/**
 * Gives `parent` one child for each item. Children are kept from one call to the next, and so is
 * the focus; one is filled again only when its item has changed.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @template Item
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Item[]} items
 * @param {(child: HTMLElementTagNameMap[Tag], item: Item) => void} fill
 */
export function showEach(parent, tag, items, fill) {
  [...parent.children].slice(items.length).forEach((child) => child.remove());
  items.forEach((item, i) => {
    const child = /** @type {HTMLElementTagNameMap[Tag]} */ (parent.children[i] ?? parent.appendChild(document.createElement(tag)));
    if (Reflect.get(child, 'shownItem') !== JSON.stringify(item)) {
      Reflect.set(child, 'shownItem', JSON.stringify(item));
      fill(child, item);
    }
  });
}

/** @param {string} name */
function icon(name) {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  svg.setAttribute('viewBox', '0 0 20 20');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(svg.namespaceURI, 'path')).setAttribute('d', ICONS[name]);
  return svg;
}

/**
 * Buttons that each stand for a key of the program's. bar.js listens for their clicks.
 * @param {Element} parent
 * @param {(import('./program.js').Button & {name?: string, lit?: boolean})[]} buttons
 *   `name` is for a screen reader.
 */
export function showButtons(parent, buttons) {
  showEach(parent, 'button', buttons, (target, button) => {
    target.replaceChildren(button.icon ? icon(button.icon) : button.label);
    Object.assign(target.dataset, {key: button.key, hint: button.hint});
    // Some browsers send no keys while a disabled button has the focus.
    if (button.idle) {
      target.blur();
    }
    target.disabled = button.idle;
    target.classList.toggle('lit', Boolean(button.lit));
    // The key's hint is no part of the name.
    target.setAttribute('aria-label', button.name ?? button.label);
    setAttribute(target, 'title', button.icon ? button.name ?? button.label : null);
    setAttribute(target, 'aria-pressed', button.switches ? String(button.chosen) : null);
  });
}
