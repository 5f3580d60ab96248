// CodeMirror, set up for C and C++. It is a script of its own, unpacked when the lab first opens.
import {defaultKeymap, history, historyKeymap, indentWithTab, invertedEffects, isolateHistory} from '@codemirror/commands';
import {cpp} from '@codemirror/lang-cpp';
import {HighlightStyle, bracketMatching, indentOnInput, syntaxHighlighting} from '@codemirror/language';
import {lintGutter, setDiagnostics} from '@codemirror/lint';
import {StateEffect, StateField} from '@codemirror/state';
import {EditorView, highlightSpecialChars, keymap, lineNumbers} from '@codemirror/view';
import {tags} from '@lezer/highlight';

/**
 * @typedef {import('./drafts.js').Draft} Draft
 * @typedef {{id: string, name: string}} Identity
 */

/** @type {import('@codemirror/state').StateEffectType<Identity>} */
const become = StateEffect.define();

/** Which draft the text is. Undo takes it back together with the text. */
const identity = StateField.define({
  create: () => ({id: '', name: ''}),
  update: (before, {effects}) => effects.find((effect) => effect.is(become))?.value ?? before,
  provide: (field) => invertedEffects.of(({effects, startState}) => (effects.some((effect) => effect.is(become)) ? [become.of(startState.field(field))] : [])),
});

const COLOURS = HighlightStyle.define([
  {tag: [tags.keyword, tags.typeName, tags.bool, tags.null], color: 'var(--body)'},
  {tag: tags.comment, color: 'var(--muted)'},
  {tag: [tags.number, tags.string, tags.character], color: 'var(--depth)'},
  {tag: tags.meta, color: 'var(--gap-colour)'},
]);

export class Editor {
  /**
   * @param {Element} parent
   * @param {Draft} draft
   * @param {() => void} onChange
   */
  constructor(parent, draft, onChange) {
    this.view = new EditorView({parent, doc: draft.text, extensions: [
      identity.init(() => ({id: draft.id, name: draft.name})),
      lintGutter(), lineNumbers(), history(), indentOnInput(), bracketMatching(), cpp(), syntaxHighlighting(COLOURS),
      // Spaces that a compiler takes for something else are shown.
      highlightSpecialChars({addSpecialChars: /[\u00A0\u2000-\u200F\u202F\u3000]/}),
      // The lab has Ctrl+Enter and dropped files.
      keymap.of([{key: 'Mod-Enter', run: () => true}, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.domEventHandlers({drop: (event) => Boolean(event.dataTransfer?.files.length)}),
      EditorView.contentAttributes.of({'aria-label': 'Your code', 'aria-describedby': 'editor-keys', 'tabindex': '0'}),
      EditorView.updateListener.of(({docChanged, state, startState}) => (docChanged || state.field(identity) !== startState.field(identity)) && onChange()),
    ]});
  }

  /** @returns {Draft} */
  draft() {
    return {...this.view.state.field(identity), text: this.view.state.doc.toString()};
  }

  /** It is one step for Ctrl+Z. @param {Draft} draft */
  show({id, name, text}) {
    const {doc} = this.view.state;
    const changes = text === doc.toString() ? [] : {from: 0, to: doc.length, insert: text};
    this.view.dispatch({changes, effects: become.of({id, name}), annotations: isolateHistory.of('full')});
  }

  /** @param {number} number One beyond the text stands for its last. */
  line(number) {
    const {doc} = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  /**
   * Puts the cursor at a line.
   * @param {number} number
   * @param {'start' | 'center'} place Of the line on screen.
   */
  goTo(number, place) {
    const {from} = this.line(number);
    this.view.dispatch({selection: {anchor: from}, effects: EditorView.scrollIntoView(from, {y: place, yMargin: 0})});
  }

  /** @param {import('./results.js').Remark[]} remarks */
  mark(remarks) {
    this.view.dispatch(setDiagnostics(this.view.state, remarks.filter(({line}) => line > 0).map(({line, severity, message}) => {
      const {from, to, text} = this.line(line);
      return {from: from + Math.max(0, text.search(/\S/)), to, severity, message};
    })));
  }
}
