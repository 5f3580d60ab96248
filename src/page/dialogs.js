// More, and the program's menus: the gallery, a pane's methods and the help.
import {element, make, setText, showButtons} from './elements.js';
import {nameOf} from './keys.js';

/** @typedef {import('./screen.js').Display} DialogDisplay */

const DOUBLE_CLICK_MS = 500;

/** The keys that close a menu, as they do in the window. @type {Record<string, string[]>} */
const CLOSING_KEYS = {gallery: ['J'], pane: ['Y', 'Shift+Y'], help: ['H', '?', 'F1']};

/** @param {HTMLDialogElement} dialog */
export function openDialog(dialog) {
  if (!dialog.open) {
    dialog.dataset.openedAt = String(performance.now());
    dialog.showModal();
  }
}

/**
 * Its button and a click beside it close it. That takes no form, which a sandboxed frame would refuse.
 * @param {HTMLDialogElement} dialog
 */
function connectDialog(dialog) {
  let pressedBeside = false;
  dialog.addEventListener('pointerdown', (event) => {
    pressedBeside = event.target === dialog;
  });
  dialog.addEventListener('click', (event) => {
    // The second half of a double click must not choose from the menu that the first has opened.
    if (event.detail > 1 && performance.now() - Number(dialog.dataset.openedAt) < DOUBLE_CLICK_MS) {
      event.stopPropagation();
      event.preventDefault();
    } else if (event.target === dialog ? pressedBeside : /** @type {Element} */ (event.target).matches('.close')) {
      dialog.close();
    }
  }, true);
}

/**
 * @param {DialogDisplay} display
 * @param {import('./program.js').MenuItem} item
 * @param {IntersectionObserver} pictures Is to draw a card's picture once it comes into sight.
 */
function makeItem(display, item, pictures) {
  const title = `${item.number > 0 ? `${item.number}. ` : ''}${item.title}${item.changed ? ' (changed)' : ''}`;
  const words = item.style === 'key' ? [make('span', '', item.detail), make('small', 'hint', title)] : [make('span', '', title), make('span', 'detail', item.detail)];
  const button = make('button', item.needsKeyboard ? 'needs-keyboard' : '', words[0], ' ', words[1]);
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
 * @param {DialogDisplay} display
 * @param {import('./program.js').MenuItem[]} items
 * @param {IntersectionObserver} pictures
 */
function makeGroups(display, items, pictures) {
  /** @type {HTMLElement[]} */
  const sections = [];
  items.forEach((item, i) => {
    if (item.group !== items[i - 1]?.group) {
      sections.push(make('section', '', ...(item.group ? [make('h3', '', item.group)] : []), make('div', `grid ${item.style}`)));
    }
    sections.at(-1)?.lastElementChild?.append(makeItem(display, item, pictures));
  });
  return sections;
}

/**
 * @param {DialogDisplay} display
 * @param {HTMLCanvasElement} canvas
 */
function drawCard({program, density}, canvas) {
  Object.assign(canvas, {width: Math.ceil(canvas.clientWidth * density), height: Math.ceil(canvas.clientHeight * density)});
  const address = program.call('draw_card', Number(canvas.dataset.index), canvas.width, canvas.height);
  canvas.getContext('2d', {alpha: false})?.putImageData(program.image(address, canvas), 0, 0);
}

/**
 * The item that an arrow key leads to: the next in order, or the nearest in another row.
 * @param {string} key
 */
function itemToward(key) {
  const items = [...element('div', 'items').querySelectorAll('button')].filter((item) => item.offsetParent !== null);
  const from = items.findIndex((item) => item === document.activeElement);
  const way = ['Right', 'Down'].includes(key) ? 1 : -1;
  if (from < 0 || key === 'Left' || key === 'Right') {
    return items[from < 0 ? 0 : from + way];
  }
  const start = items[from].getBoundingClientRect();
  const distance = (/** @type {Element} */ item) => {
    const box = item.getBoundingClientRect();
    return (box.y - start.y) * way > 1 ? Math.abs(box.y - start.y) * 100 + Math.abs(box.x - start.x) : Infinity;
  };
  return items.reduce((best, item) => (distance(item) < distance(best) ? item : best), items[from]);
}

/** @param {DialogDisplay} display */
function connectMenu(display) {
  const dialog = element('dialog', 'menu');
  const pictures = new IntersectionObserver((entries) => entries.filter((entry) => entry.isIntersecting && dialog.open).forEach(({target}) => {
    pictures.unobserve(target);
    drawCard(display, /** @type {HTMLCanvasElement} */ (target));
  }));
  let shown = '';
  display.addEventListener('state', () => {
    const {menu} = display.state;
    if (menu === undefined) {
      dialog.close();
    } else if (!dialog.open || shown !== JSON.stringify(menu)) {
      shown = JSON.stringify(menu);
      dialog.className = menu.kind;
      setText(element('h2', 'menu-title'), menu.title);
      showButtons(element('div', 'menu-buttons'), menu.buttons.map((button) => ({...button, hint: ''})));
      pictures.disconnect();
      element('div', 'items').replaceChildren(...makeGroups(display, menu.items, pictures));
      openDialog(dialog);
      const first = /** @type {HTMLElement} */ (dialog.querySelector('[aria-current]') ?? dialog.querySelector('#items button'));
      first.focus({preventScroll: true});
      const body = /** @type {HTMLElement} */ (dialog.lastElementChild);
      body.scrollTop = menu.title === 'Slides' ? first.offsetTop - body.clientHeight / 2 : 0;
    }
  });
  dialog.addEventListener('close', () => !dialog.open && display.state.menu && display.act('choose', -1));
  dialog.addEventListener('keydown', (event) => {
    const name = nameOf(event);
    if (['Left', 'Right', 'Up', 'Down'].includes(name)) {
      event.preventDefault();
      itemToward(name)?.focus();
    } else if (CLOSING_KEYS[dialog.className].includes(name) && !event.repeat) {
      event.preventDefault();
      display.act('choose', -1);
    }
  });
}

/** @param {DialogDisplay} display */
function connectMore(display) {
  const [dialog, field] = [element('dialog', 'more'), element('input', 'speed')];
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
    if (display.state.typing) {
      display.program.call('enter_speed', '');
      open();
      field.focus();
    }
  });
}

/** @param {DialogDisplay} display */
export function connectDialogs(display) {
  document.querySelectorAll('dialog').forEach(connectDialog);
  connectMenu(display);
  connectMore(display);
}
