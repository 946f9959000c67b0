// The program box. This file and CodeMirror are a script of their own, fetched on first use.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {import("@codemirror/state").StateEffectType<number | null>} */
const markLine = StateEffect.define();

/** The line that a crash points at. It is marked until the text changes. */
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: "marked" }).range(newDoc.line(effect.value).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** An empty box leaves Tab and Escape to the dialog. @param {(view: EditorView) => unknown} action */
const unlessEmpty = (action) => (/** @type {EditorView} */ view) => {
  const hasText = view.state.doc.length > 0;
  if (hasText) action(view);
  return hasText;
};

/** @param {string} doc */
export function codeEditor(doc) {
  const user = new Compartment();
  const view = new EditorView({
    doc,
    extensions: [
      user.of([]),
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      syntaxHighlighting(classHighlighter),
      markedLine,
      keymap.of([
        ...defaultKeymap,
        ...historyKeymap,
        { key: "Tab", run: unlessEmpty(indentMore), shift: unlessEmpty(indentLess) },
      ]),
      // The page opens a dropped file itself.
      EditorView.domEventHandlers({
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      }),
    ],
  });
  return {
    element: view.dom,
    focus: () => view.focus(),
    /**
     * Gives the box its text, as a change that can be undone, and its words and listeners.
     * @param {{ text: string, hint: string, attributes: Record<string, string>,
     *   changed: (text: string) => void, leave: () => void, submit: () => void }} settings
     */
    serve({ text, hint, attributes, changed, leave, submit }) {
      view.dispatch({ effects: user.reconfigure([]) });
      const { doc } = view.state;
      if (!doc.eq(view.state.toText(text)))
        view.dispatch({
          changes: { from: 0, to: doc.length, insert: text },
          selection: { anchor: 0 },
        });
      const effects = user.reconfigure([
        placeholder(hint),
        // Tab indents, so the keyboard needs another way out.
        keymap.of([
          { key: "Escape", run: unlessEmpty(leave) },
          { key: "Mod-Enter", run: unlessEmpty(submit) },
        ]),
        EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) changed(state.doc.toString());
        }),
      ]);
      view.dispatch({ effects });
    },
    /** @param {number | null} line Counted from 1. */
    mark(line) {
      const { doc } = view.state;
      if (!line || line > doc.lines) return view.dispatch({ effects: markLine.of(null) });
      const reveal = EditorView.scrollIntoView(doc.line(line).from, { y: "center" });
      view.dispatch({ effects: [markLine.of(line), reveal] });
    },
  };
}
