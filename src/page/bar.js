// Shows the controls that the program lists in its state, and passes clicks on them back to it. They are the bar under
// the picture, the buttons in the dialog "More", the timelines, and the buttons that lie over the picture's titles.
import {element, make, setText, showButtons, showEach} from './elements.js';

/**
 * @typedef {import('./screen.js').Display} Display
 * @typedef {import('./program.js').PageState} PageState
 * @typedef {import('./elements.js').PageButton} PageButton
 */

/** A finger needs a button to be at least this wide and high, in CSS pixels. */
const LEAST_TARGET = 44;

/** Buttons are this many CSS pixels apart. */
const GAP = 4;

/**
 * The page has room for these labels where the desktop's window has shorter ones. They are listed by key.
 * @type {Record<string, string>}
 */
const LONGER_LABELS = {H: 'Help'};

/** Some buttons get special treatment, and are known by these keys. */
const KEYS = {predict: 'P', closeup: 'Z', gallery: 'J', fullScreen: 'F', save: 'S', otherPane: ''};

/**
 * Ends the row of speeds in "…" if it has to scroll. The "…" covers the button that is cut off, because half of a 30
 * would read as 3.
 * @param {number} buttonCount
 */
function markEndOfSpeeds(buttonCount) {
  const row = element('div', 'speeds');
  const pitch = LEAST_TARGET + GAP;
  row.classList.toggle('scrolls', buttonCount * pitch - GAP > row.offsetWidth);
  row.style.setProperty('--cut', `${row.offsetWidth % pitch}px`);
}

/**
 * Returns the program's buttons as the page shows them. During a question, the button that steps on shows the answer.
 * "Save" opens a dialog where its key saves at once, so it does not name that key.
 * @param {PageState} state
 * @returns {PageButton[]}
 */
function buttonsOf(state) {
  return state.buttons.map((button) => {
    const labelled = {...button, label: LONGER_LABELS[button.key] ?? button.label};
    if (state.question && button.icon === 'on') {
      return {...labelled, key: 'Right', name: 'Show the answer', lit: true};
    }
    return button.key === KEYS.save ? {...labelled, hint: '', opensDialog: true} : labelled;
  });
}

/**
 * Returns a lecture's buttons with the slide counter after the first. The counter opens the gallery of slides.
 * @param {PageButton[]} buttons
 * @param {string} counter With '', no counter is added.
 * @returns {PageButton[]}
 */
function withCounter(buttons, counter) {
  if (counter === '') {
    return buttons;
  }
  const [first, ...rest] = buttons;
  const name = `${counter}: all slides`;
  return [first, {...first, key: KEYS.gallery, hint: KEYS.gallery, icon: '', label: counter, name}, ...rest];
}

/** @param {PageState} state */
function showAllButtons(state) {
  const buttons = buttonsOf(state);
  const inGroup = (/** @type {string} */ name) => buttons.filter((button) => button.group === name);
  const speeds = inGroup('speeds');
  const predict = buttons.filter(({key}) => key === KEYS.predict);
  const closeup = buttons.filter(({key}) => key === KEYS.closeup);
  const transport = inGroup('transport').filter(({key}) => key !== KEYS.closeup);
  const tools = [...closeup, ...inGroup('tools').filter(({key}) => key !== KEYS.predict && key !== KEYS.gallery)];
  const more = inGroup('more').filter(({key}) => key !== KEYS.fullScreen || document.fullscreenEnabled);
  const isChanged = inGroup('changed').length > 0;

  showButtons(element('div', 'speeds'), speeds);
  showButtons(element('div', 'transport'), [...transport, ...predict]);
  showButtons(element('div', 'lecture'), withCounter(inGroup('lecture'), state.counter));
  showButtons(element('div', 'tools'), tools);
  // A narrow bar hides the tools, so "More" has them too. It has room to name each one.
  showButtons(element('div', 'actions'), [...tools, ...more].map((button) => ({...button, icon: ''})));

  element('nav', 'bar').classList.toggle('lecturing', state.lecturing);
  markEndOfSpeeds(speeds.length);
  element('div', 'speeds').classList.toggle('idle', speeds[0].idle);
  element('button', 'deck').hidden = !state.lecturing;
  element('small', 'changed').hidden = !isChanged;
  element('button', 'open-more').classList.toggle('lit', isChanged);
}

/**
 * A TitleButton lies over a title in the picture. Its lengths are in CSS pixels, from the canvas's top left corner.
 * @typedef {{key: string, label: string, left: number, top: number, width: number, height: number}} TitleButton
 */

/**
 * Works out where each title's button goes. A title is not as high as a finger needs, so its button reaches further
 * up. The button for the other pane reaches both up and down. A button that would stick out at the top, or overlap an
 * earlier one, moves down.
 * @param {Display} display
 */
function layOutTitles({state, density}) {
  /** @type {TitleButton[]} */
  const buttons = [];
  for (const {key, label, box} of state.titles) {
    const [titleX, titleY, titleWidth, titleHeight] = box.map((pixels) => pixels / density);
    const left = Math.max(titleX, 0);
    const width = Math.max(titleWidth, LEAST_TARGET);
    const height = Math.max(titleHeight, LEAST_TARGET);
    const addedHeight = height - titleHeight;
    const wantedTop = Math.max(titleY, 0) - (key === KEYS.otherPane ? addedHeight / 2 : addedHeight);
    const above = buttons.filter((other) => other.left < left + width && left < other.left + other.width);
    const top = Math.max(wantedTop, 0, ...above.map((other) => other.top + other.height));
    buttons.push({key, label, left, width, height, top});
  }
  return buttons;
}

/** @param {Display} display */
function showTitles(display) {
  showEach(element('div', 'titles'), 'button', layOutTitles(display), (button, {key, label, ...box}) => {
    button.dataset.key = key;
    if (key === KEYS.otherPane) {
      button.replaceChildren(`${label} ›`);
    } else {
      // The picture shows the title already, so only a screen reader gets these words.
      const opens = key === KEYS.gallery ? 'gallery' : 'method and settings';
      button.replaceChildren(make('span', 'spoken', `${label}: ${opens}`));
    }
    for (const [property, length] of Object.entries(box)) {
      button.style.setProperty(property, `${length}px`);
    }
  });
}

/**
 * Puts the message just under the first pane's title. On a slide of text it stays at the foot of the picture.
 * @param {Display} display
 */
function placeMessage({state, density}) {
  const box = state.titles.find(({key}) => key !== KEYS.gallery && key !== KEYS.otherPane)?.box;
  const top = box && `${(box[1] + box[3]) / density + GAP}px`;
  Object.assign(element('div', 'message').style, {top: top ?? '', bottom: top ? 'auto' : ''});
}

/**
 * Makes a timeline's slider follow the frame on screen, and the frame follow the slider.
 * @param {Display} display
 * @param {Element} timeline
 */
function connectTimeline(display, timeline) {
  const [track, slider] = /** @type {[HTMLElement, HTMLInputElement]} */ ([...timeline.children]);
  display.addEventListener('picture', () => {
    slider.value = String(display.program.call('frame'));
  });
  display.addEventListener('state', () => {
    const end = display.state.timelineEnd;
    track.hidden = end === 0;
    slider.max = String(Math.max(1, end));
    slider.disabled = end === 0;
    const marks = display.state.marks.map(({frame, kind}) => ({kind, left: `${100 * frame / end}%`}));
    showEach(track, 'i', marks, (mark, {kind, left}) => {
      mark.className = kind;
      mark.style.left = left;
    });
  });
  slider.addEventListener('input', () => {
    display.program.call('scrub', slider.valueAsNumber);
    display.afterInput(true);
  });
  slider.addEventListener('change', () => display.afterInput());
  // On a small screen "More" covers the picture, so the rest of it makes way while its slider is held.
  if (timeline.closest('dialog')) {
    slider.addEventListener('pointerdown', () => document.body.classList.add('scrubbing'));
    for (const type of ['pointerup', 'pointercancel', 'change']) {
      addEventListener(type, () => document.body.classList.remove('scrubbing'));
    }
  }
}

/**
 * Applies the theme's colours, the blank screen and the bar's fading, and shows the hint and any detour.
 * @param {PageState} state
 */
function showAppearance(state) {
  const root = document.documentElement;
  for (const [name, colour] of Object.entries(state.colours)) {
    root.style.setProperty(`--${name}`, colour);
  }
  root.style.colorScheme = state.dark ? 'dark' : 'light';
  document.body.classList.toggle('blank', state.blank);
  element('nav', 'bar').style.opacity = String(1 - state.faded);
  setText(element('span', 'hint'), state.hint);
  setText(element('p', 'detour'), state.detour);
}

/**
 * In full screen the bar fades away. This keeps the tap that brings it back from pressing an invisible control. Only
 * the buttons that turn a lecture's slides work at once, because a teacher's finger stays on them.
 * @param {Display} display
 */
function guardFadedBar(display) {
  const bar = element('nav', 'bar');
  let wasInvisible = false;
  addEventListener('pointerdown', () => {
    wasInvisible = display.state.faded === 1;
  }, true);
  for (const type of ['click', 'input']) {
    bar.addEventListener(type, (event) => {
      // A click that comes from the keyboard has a `detail` of 0, and is let through.
      const turnsSlide = /** @type {Element} */ (event.target).closest('[data-key^="Page"]') !== null;
      if (wasInvisible && !turnsSlide && (event.type === 'input' || /** @type {MouseEvent} */ (event).detail > 0)) {
        event.stopPropagation();
      }
    }, true);
  }
}

/** Keeps the bar in sight while one of its controls shows that it has the keyboard's focus. */
function showFocusedBar() {
  const bar = element('nav', 'bar');
  bar.addEventListener('focusin', () => bar.classList.toggle('focused', bar.querySelector(':focus-visible') !== null));
  bar.addEventListener('focusout', () => bar.classList.remove('focused'));
}

/** Makes a tap on the "…" of the speeds scroll their row to its other end. */
function connectEndOfSpeeds() {
  const row = element('div', 'speeds');
  row.addEventListener('click', (event) => {
    if (event.target === row) {
      row.scrollTo(row.scrollLeft > 0 ? 0 : row.scrollWidth, 0);
    }
  });
}

/**
 * Keeps the controls up to date from now on. A click on any button of the page that has a `data-key` presses that key,
 * except that "Save" opens its dialog.
 * @param {Display} display
 * @param {import('./save.js').SaveDialog} saveDialog
 */
export function connectBar(display, saveDialog) {
  display.addEventListener('state', () => {
    showAllButtons(display.state);
    showTitles(display);
    placeMessage(display);
    showAppearance(display.state);
  });
  document.querySelectorAll('.timeline').forEach((timeline) => connectTimeline(display, timeline));
  guardFadedBar(display);
  showFocusedBar();
  connectEndOfSpeeds();
  document.addEventListener('click', (event) => {
    // The event's target may be an icon that has been replaced by now, but its path still has the button.
    const button = event.composedPath().find((node) => node instanceof HTMLButtonElement);
    const key = button?.dataset.key;
    if (key === KEYS.otherPane) {
      display.program.set('second', !display.state.second);
      display.afterInput();
    } else if (key === KEYS.save) {
      element('dialog', 'more').close();
      saveDialog.open();
    } else if (key !== undefined) {
      element('dialog', 'more').close();
      display.act('button', key);
    }
  });
}
