// The program box. This file and CodeMirror are a script of their own, fetched on first use.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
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

/**
 * @param {{ text: string, hint: string, attributes: Record<string, string>, changed: (text: string) => void }} options
 */
export function codeEditor({ text, hint, attributes, changed }) {
  const view = new EditorView({
    doc: text,
    extensions: [
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      syntaxHighlighting(classHighlighter),
      markedLine,
      placeholder(hint),
      // CodeMirror lets Tab leave the box after Escape.
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of(attributes),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) changed(state.doc.toString());
      }),
    ],
  });
  return {
    element: view.dom,
    focus: () => view.focus(),
    destroy: () => view.destroy(),
    /** It can be undone. @param {string} insert */
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    /** @param {number | null} line Counted from 1. */
    mark(line) {
      const { doc } = view.state;
      if (!line || line > doc.lines) return view.dispatch({ effects: markLine.of(null) });
      const reveal = EditorView.scrollIntoView(doc.line(line).from, { y: "center" });
      view.dispatch({ effects: [markLine.of(line), reveal] });
    },
  };
}
