// Opens and closes the page's dialogs, and runs two of them. "More" holds the controls for which the bar has no room.
// The menu dialog shows whichever menu the program has open: the gallery, a pane's methods or the help.
import {element, isDialogOpen, make, setText, showButtons} from './elements.js';
import {ARROW_KEYS, nameOf} from './keys.js';

/**
 * @typedef {import('./screen.js').Display} Display
 * @typedef {import('./program.js').MenuItem} MenuItem
 */

/** The second half of a double click or a double tap comes within this long. */
const DOUBLE_CLICK_MS = 450;

/** Choosing this item only closes the menu. */
const NO_ITEM = -1;

/** Items whose tops are at most this many CSS pixels apart are in the same row. */
const ROW_TOLERANCE = 1;

/** For Up and Down, a vertical distance counts this many times as much as a horizontal one, so the next row wins. */
const VERTICAL_WEIGHT = 100;

/**
 * These keys close the gallery and a pane's menu, as they do in the desktop's window.
 * @type {Record<string, string[]>}
 */
const CLOSING_KEYS = {gallery: ['J'], pane: ['Y', 'Shift+Y']};

/**
 * Shows a dialog as a modal one, unless it is open already.
 * @param {HTMLDialogElement} dialog
 */
export function openDialog(dialog) {
  if (!dialog.open) {
    dialog.showModal();
  }
}

/**
 * Lets a dialog's Close button, or a click beside the dialog, close it. A <form method="dialog"> could do the first,
 * but a sandboxed iframe refuses forms.
 * @param {HTMLDialogElement} dialog
 */
function connectDialog(dialog) {
  // An event on the backdrop has the dialog itself as its target.
  let pressedBeside = false;
  dialog.addEventListener('pointerdown', (event) => {
    pressedBeside = event.target === dialog;
  });
  dialog.addEventListener('click', (event) => {
    const target = /** @type {Element} */ (event.target);
    if (target === dialog ? pressedBeside : target.matches('.close')) {
      dialog.close();
    }
  }, true);
}

/**
 * Makes a double click or a double tap one choice. When a click opens or closes a dialog, something else comes to lie
 * under the pointer. So an invisible shield covers that spot until it is too late for a second half.
 */
function guardAgainstDoubleClicks() {
  const shield = make('div', 'shield');
  const topDialog = () => [...document.querySelectorAll('dialog[open]')].at(-1);
  let before = topDialog();
  let timer = 0;
  // The press must not take the focus from the dialog's item.
  shield.addEventListener('mousedown', (event) => event.preventDefault());
  addEventListener('click', () => {
    before = topDialog();
  }, true);
  addEventListener('click', ({detail, clientX, clientY}) => {
    // A click that comes from the keyboard has a `detail` of 0.
    if (detail > 0 && topDialog() !== before) {
      Object.assign(shield.style, {left: `${clientX}px`, top: `${clientY}px`});
      (topDialog() ?? document.body).prepend(shield);
      clearTimeout(timer);
      timer = window.setTimeout(() => shield.remove(), DOUBLE_CLICK_MS);
    }
  });
}

/**
 * Gives the picture the focus when the control that had it is gone or disabled, as after "End lecture". A screen reader
 * would otherwise start again from the top of the page.
 * @param {Display} display
 */
function catchFallingFocus(display) {
  /** @type {HTMLElement | null} */
  let last = null;
  const catchIt = () => {
    const isGone = last !== null && (!last.isConnected || last.offsetParent === null || last.matches(':disabled'));
    const isUnclaimed = document.activeElement === document.body || document.activeElement === last;
    if (isGone && isUnclaimed && document.hasFocus() && !isDialogOpen()) {
      display.canvas.focus({preventScroll: true});
    }
  };
  addEventListener('focusin', ({target}) => {
    last = target instanceof HTMLElement && target !== display.canvas ? target : null;
  });
  display.addEventListener('state', catchIt);
  addEventListener('close', catchIt, true);
}

/**
 * Returns the button for one item of a menu.
 * @param {Display} display
 * @param {MenuItem} item
 * @param {IntersectionObserver} pictures The observer draws a card's picture once the card comes into sight.
 */
function makeItem(display, item, pictures) {
  const number = item.number > 0 ? `${item.number}. ` : '';
  const title = `${number}${item.title}${item.changed ? ' (changed)' : ''}`;
  const button = make('button', item.needsKeyboard ? 'needs-keyboard' : '');
  if (item.style === 'key') {
    // In the help, the detail says what a key does, and the title is the key's name.
    button.append(make('span', '', item.detail), ' ', make('small', 'hint', title));
  } else {
    button.append(make('span', '', title), ' ', make('span', 'detail', item.detail));
  }
  if (item.style === 'card') {
    const canvas = make('canvas', '');
    canvas.dataset.index = String(item.index);
    button.prepend(canvas);
    pictures.observe(canvas);
  }
  if (item.current) {
    button.setAttribute('aria-current', 'true');
  }
  button.addEventListener('click', () => display.act('choose', item.index));
  return button;
}

/**
 * Returns a section for each group of items, with the group's heading and a grid of buttons.
 * @param {Display} display
 * @param {MenuItem[]} items The items of a group must follow each other.
 * @param {IntersectionObserver} pictures The observer draws a card's picture once the card comes into sight.
 */
function makeGroups(display, items, pictures) {
  /** @type {HTMLElement[]} */
  const sections = [];
  items.forEach((item, i) => {
    if (item.group !== items[i - 1]?.group) {
      const heading = item.group ? [make('h3', '', item.group)] : [];
      // Where a group's items are all hidden, its heading is hidden too.
      const needsKeyboard = items.every((other) => other.group !== item.group || other.needsKeyboard);
      const className = needsKeyboard ? 'needs-keyboard' : '';
      sections.push(make('section', className, ...heading, make('div', `grid ${item.style}`)));
    }
    const grid = sections.at(-1)?.lastElementChild;
    grid?.append(makeItem(display, item, pictures));
  });
  return sections;
}

/**
 * Has the program draw the picture of one card of the gallery.
 * @param {Display} display
 * @param {HTMLCanvasElement} canvas
 */
function drawCard({program, density}, canvas) {
  const width = Math.ceil(canvas.clientWidth * density);
  const height = Math.ceil(canvas.clientHeight * density);
  canvas.width = width;
  canvas.height = height;
  const pixels = program.call('draw_card', Number(canvas.dataset.index), width, height);
  canvas.getContext('2d', {alpha: false})?.putImageData(program.image(pixels, canvas), 0, 0);
}

/**
 * Returns the item to which an arrow key moves the focus. Left and Right go through the visible items in order, and
 * give undefined beyond the ends. Up and Down go to the nearest item of the next row, or stay if there is none.
 * @param {string} key
 * @returns {HTMLButtonElement | undefined}
 */
function itemToward(key) {
  const items = [...element('div', 'items').querySelectorAll('button')].filter((item) => item.offsetParent !== null);
  const from = items.findIndex((item) => item === document.activeElement);
  const direction = key === 'Right' || key === 'Down' ? 1 : -1;
  if (from < 0) {
    return items[0];
  }
  if (key === 'Left' || key === 'Right') {
    return items[from + direction];
  }
  const start = items[from].getBoundingClientRect();
  const distance = (/** @type {Element} */ item) => {
    const box = item.getBoundingClientRect();
    const ahead = (box.y - start.y) * direction;
    return ahead > ROW_TOLERANCE ? ahead * VERTICAL_WEIGHT + Math.abs(box.x - start.x) : Infinity;
  };
  return items.reduce((best, item) => (distance(item) < distance(best) ? item : best), items[from]);
}

/**
 * Fills the menu dialog and opens it, with the focus on the current item or else the first.
 * @param {Display} display
 * @param {import('./program.js').Menu} menu
 * @param {IntersectionObserver} pictures The observer draws a card's picture once the card comes into sight.
 */
function showMenu(display, menu, pictures) {
  const dialog = element('dialog', 'menu');
  dialog.className = menu.kind;
  setText(element('h2', 'menu-title'), menu.title);
  showButtons(element('div', 'menu-buttons'), menu.buttons.map((button) => ({...button, hint: ''})));
  pictures.disconnect();
  element('div', 'items').replaceChildren(...makeGroups(display, menu.items, pictures));
  openDialog(dialog);
  const current = dialog.querySelector('[aria-current]');
  const focused = /** @type {HTMLElement} */ (current ?? dialog.querySelector('#items button'));
  focused.focus({preventScroll: true});
  // A lecture's slides open with the current one in the middle. Other menus open at their top.
  const body = /** @type {HTMLElement} */ (dialog.lastElementChild);
  body.scrollTop = menu.title === 'Slides' ? focused.offsetTop - body.clientHeight / 2 : 0;
}

/**
 * Keeps the menu dialog open exactly while the program has a menu open, whichever of the two closes first.
 * @param {Display} display
 */
function connectMenu(display) {
  const dialog = element('dialog', 'menu');
  const pictures = new IntersectionObserver((entries) => {
    for (const {isIntersecting, target} of entries) {
      if (isIntersecting && dialog.open) {
        pictures.unobserve(target);
        drawCard(display, /** @type {HTMLCanvasElement} */ (target));
      }
    }
  });
  let shownJson = '';
  display.addEventListener('state', () => {
    const {menu} = display.state;
    if (menu === undefined) {
      dialog.close();
    } else if (!dialog.open || shownJson !== JSON.stringify(menu)) {
      shownJson = JSON.stringify(menu);
      showMenu(display, menu, pictures);
    }
  });
  dialog.addEventListener('close', () => {
    // The event comes a little later than the closing, so another menu may be open by now.
    if (!dialog.open && display.state.menu) {
      display.act('choose', NO_ITEM);
    }
  });
  dialog.addEventListener('keydown', (event) => {
    const name = nameOf(event);
    // In the help, keys.js passes the keys to the program.
    if (dialog.className === 'help') {
      return;
    }
    if (ARROW_KEYS.includes(name)) {
      event.preventDefault();
      itemToward(name)?.focus();
    } else if (CLOSING_KEYS[dialog.className].includes(name) && !event.repeat) {
      event.preventDefault();
      display.act('choose', NO_ITEM);
    }
  });
}

/**
 * Connects the button that opens "More", and the field in it that takes a speed.
 * @param {Display} display
 */
function connectMore(display) {
  const dialog = element('dialog', 'more');
  const field = element('input', 'speed');
  const open = () => {
    field.value = '';
    openDialog(dialog);
  };
  const setSpeed = () => {
    dialog.close();
    display.act('enter_speed', field.value.trim());
  };
  element('button', 'open-more').addEventListener('click', open);
  element('button', 'set-speed').addEventListener('click', setSpeed);
  field.addEventListener('keydown', (event) => {
    if (event.key === 'Enter') {
      event.preventDefault();
      setSpeed();
    }
  });
  display.addEventListener('state', () => {
    // The key for typing a speed leads to the field, so the program's own way of typing is ended at once.
    if (display.state.typing) {
      display.program.call('enter_speed', '');
      open();
      field.focus();
    }
  });
}

/**
 * Makes every dialog closable, and connects the menu dialog and "More" to the program.
 * @param {Display} display
 */
export function connectDialogs(display) {
  document.querySelectorAll('dialog').forEach(connectDialog);
  connectMenu(display);
  connectMore(display);
  guardAgainstDoubleClicks();
  catchFallingFocus(display);
}
