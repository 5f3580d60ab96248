// The bar, the buttons under More and the titles on the picture. The program says what they are.
import {element, make, setText, showButtons, showEach} from './elements.js';

/** @typedef {import('./screen.js').Display} BarDisplay */

/** In CSS pixels. */
const LEAST_TARGET = 44;
const GAP = 4;

/** Words that have room here, and not in the window. @type {Record<string, string>} */
const LONGER_LABELS = {H: 'Help'};

/**
 * A row that scrolls ends in "…". That covers the button that is cut: half of a 30 would read as 3.
 * @param {number} count Of its buttons.
 */
function markEndOfSpeeds(count) {
  const row = element('div', 'speeds');
  const pitch = LEAST_TARGET + GAP;
  row.classList.toggle('scrolls', count * pitch - GAP > row.offsetWidth);
  row.style.setProperty('--cut', `${row.offsetWidth % pitch}px`);
}

/** @param {import('./program.js').State} state */
function showAllButtons(state) {
  const buttons = state.buttons.map((button) => ({
    ...button,
    label: LONGER_LABELS[button.key] ?? button.label,
    ...(state.question && button.icon === 'on' && {key: 'Right', name: 'Show the answer', lit: true}),
  }));
  const inGroup = (/** @type {string} */ name) => buttons.filter((button) => button.group === name);
  const tools = inGroup('tools').filter(({key}) => key !== 'P' && key !== 'J');
  const lecture = inGroup('lecture');
  if (state.counter !== '') {
    lecture.splice(1, 0, {...lecture[0], key: 'J', hint: 'J', icon: '', label: state.counter, name: `${state.counter}: all slides`});
  }
  showButtons(element('div', 'speeds'), inGroup('speeds'));
  showButtons(element('div', 'transport'), [...inGroup('transport'), ...buttons.filter(({key}) => key === 'P')]);
  showButtons(element('div', 'lecture'), lecture);
  showButtons(element('div', 'tools'), tools);
  showButtons(element('div', 'actions'), [...tools, ...inGroup('more').filter(({key}) => key !== 'F' || document.fullscreenEnabled)]);
  element('nav', 'bar').classList.toggle('lecturing', state.lecturing);
  markEndOfSpeeds(inGroup('speeds').length);
  element('div', 'speeds').classList.toggle('idle', inGroup('speeds')[0].idle);
  element('button', 'deck').hidden = !state.lecturing;
  element('small', 'changed').hidden = inGroup('changed').length === 0;
  element('button', 'open-more').classList.toggle('lit', inGroup('changed').length > 0);
}

/**
 * A title is lower than a finger needs. Its button reaches upwards, or else down, clear of those before it.
 * @param {BarDisplay} display
 */
function showTitles({state, density}) {
  /** @type {{key: string, label: string, left: number, top: number, width: number, height: number}[]} */
  const placed = [];
  for (const {key, label, box} of state.titles) {
    const [left, y, width, height] = box.map((pixels, i) => Math.max(pixels / density, i < 2 ? 0 : LEAST_TARGET));
    const above = placed.filter((other) => other.left < left + width && left < other.left + other.width);
    const top = y - (height - box[3] / density) / (key === '' ? 2 : 1);
    placed.push({key, label, left, width, height, top: Math.max(top, 0, ...above.map((other) => other.top + other.height))});
  }
  showEach(element('div', 'titles'), 'button', placed, (button, {key, label, ...box}) => {
    button.dataset.key = key;
    button.replaceChildren(key === '' ? `${label} ›` : make('span', 'spoken', `${label}: ${key === 'J' ? 'gallery' : 'method and settings'}`));
    Object.entries(box).forEach(([side, length]) => button.style.setProperty(side, `${length}px`));
  });
}

/**
 * @param {BarDisplay} display
 * @param {Element} timeline
 */
function connectTimeline(display, timeline) {
  const [marks, input] = /** @type {[HTMLElement, HTMLInputElement]} */ ([...timeline.children]);
  const showFrame = () => Object.assign(input, {value: display.program.call('frame')});
  display.addEventListener('picture', showFrame);
  display.addEventListener('state', () => {
    const end = display.state.timelineEnd;
    marks.hidden = end === 0;
    Object.assign(input, {max: Math.max(1, end), disabled: end === 0});
    showEach(marks, 'i', display.state.marks.map(({frame, kind}) => ({kind, left: `${100 * frame / end}%`})), (mark, {kind, left}) => {
      mark.className = kind;
      mark.style.left = left;
    });
  });
  input.addEventListener('input', () => {
    display.program.call('scrub', input.valueAsNumber);
    display.afterInput(true);
  });
  input.addEventListener('change', () => display.afterInput());
}

/** @param {import('./program.js').State} state */
function showLook(state) {
  const root = document.documentElement;
  Object.entries(state.colours).forEach(([name, colour]) => root.style.setProperty(`--${name}`, colour));
  root.style.colorScheme = state.dark ? 'dark' : 'light';
  document.body.classList.toggle('blank', state.blank);
  element('nav', 'bar').style.opacity = String(1 - state.faded);
  setText(element('span', 'hint'), state.hint);
}

/**
 * In full screen the bar fades. The tap that brings it back presses nothing that it could not see.
 * @param {BarDisplay} display
 */
function guardFadedBar(display) {
  const bar = element('nav', 'bar');
  let unseen = false;
  addEventListener('pointerdown', () => {
    unseen = display.state.faded === 1;
  }, true);
  for (const type of ['click', 'input']) {
    bar.addEventListener(type, (event) => {
      if (unseen && (event.type === 'input' || /** @type {MouseEvent} */ (event).detail > 0)) {
        event.stopPropagation();
      }
    }, true);
  }
}

/** @param {BarDisplay} display */
export function connectBar(display) {
  display.addEventListener('state', () => {
    showAllButtons(display.state);
    showTitles(display);
    showLook(display.state);
  });
  document.querySelectorAll('.timeline').forEach((timeline) => connectTimeline(display, timeline));
  guardFadedBar(display);
  // A tap on the "…" goes to the other end of the row.
  const speeds = element('div', 'speeds');
  speeds.addEventListener('click', (event) => event.target === speeds && speeds.scrollTo(speeds.scrollLeft > 0 ? 0 : speeds.scrollWidth, 0));
  document.addEventListener('click', (event) => {
    // By its path, since a button's icon may be gone by now.
    const button = event.composedPath().find((node) => node instanceof HTMLButtonElement);
    const key = button?.dataset.key;
    if (key === '') {
      display.program.set('second', !display.state.second);
      display.afterInput();
    } else if (key !== undefined) {
      element('dialog', 'more').close();
      display.act('button', key);
    }
  });
}
