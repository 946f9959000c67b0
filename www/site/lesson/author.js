// The card in which a teacher marks steps and writes a lesson.

import { findProblem } from "../../catalogue.js";
import { button, h, setText, shapeButton } from "../../dom.js";
import { isEditing } from "../activity.js";
import { CROSS, card } from "../guide/card.js";
import { blankLesson } from "../stored/lesson-draft.js";
import { inLanguage, MOST_STOPS } from "../stored/lesson-file.js";
import { packLesson } from "../stored/packed-lesson.js";
import { stepOf } from "./anchors.js";
import { removeStop } from "./edits.js";
import { inOneLanguage, isBilingual } from "./languages.js";
import { shareLesson } from "./share.js";
import { stopForm } from "./stop-form.js";
import { textFields } from "./text-fields.js";

/** @import { LessonDraft } from "../stored/lesson-draft.js" */
/** @import { Undo } from "./edits.js" */

const [UP, DOWN, BIN] = ["M6 14l6-6 6 6", "M6 10l6 6 6-6", "M5 7h14M10 4h4M7 7l1 13h8l1-13"];

export class Author {
  // While the picture edits the input, its keys are the editor's.
  card = card("author", (event) => this.#isEditorKey(event));
  /** The stop whose fields show. @type {import("../stored/lesson-file.js").Stop | null} */
  #open = null;
  #warning = h("p", { class: "fault", role: "status" });
  /** Whether the author asked for two languages. A lesson that has two shows both anyway. */
  #translating = false;

  /** @param {import("../guide/stage.js").Stage} stage @param {import("../workspace.js").Workspace} workspace @param {LessonDraft} draft */
  constructor(stage, workspace, draft) {
    this.stage = stage;
    this.workspace = workspace;
    this.draft = draft;
    this.card.element.oninput = () => this.#save();
  }

  /** @param {KeyboardEvent} event @returns {boolean} */
  #isEditorKey({ target }) {
    return isEditing(this.workspace.activity) && target === this.stage.player.element;
  }

  #save() {
    this.draft.save();
    const [{ unsaved, lacksAnswer }, { author }] = [this.draft, this.workspace.t];
    setText(
      this.#warning,
      unsaved ? author.unsaved : lacksAnswer ? author.lacksAnswer(lacksAnswer) : "",
    );
  }

  /** Saves the draft and shows it anew. @param {string} [focus] The id of the control to go on with. @param {Undo} [undo] */
  #rebuild(focus = "", undo) {
    if (undo) this.draft.undos.push(undo);
    this.#save();
    this.render();
    document.getElementById(focus)?.focus();
  }

  /** A control's action that changes the draft. @param {() => unknown} change @param {string} [focus] */
  #changing = (change, focus) => () => {
    change();
    this.#rebuild(focus);
  };

  get #writer() {
    return { t: this.workspace.t, bilingual: this.#translating || isBilingual(this.draft.lesson) };
  }

  /** Going back to one language shelves the draft that has both. */
  #languageSwitch() {
    const [{ t, language }, { draft }] = [this.workspace, this];
    const box = h("input", { type: "checkbox", id: "bilingual", checked: this.#writer.bilingual });
    box.onchange = this.#changing(() => {
      this.#translating = box.checked;
      if (!box.checked && isBilingual(draft.lesson))
        draft.replace(inOneLanguage(draft.lesson, language));
    }, box.id);
    return h("label", { class: "bilingual" }, box, t.author.bilingual);
  }

  #undoButton() {
    const [{ author }, { undos }] = [this.workspace.t, this.draft];
    const undo = undos.findLast((each) => !each.isBlocked?.());
    if (!undo) return null;
    const run = this.#changing(() => undos.splice(undos.indexOf(undo), 1)[0].run(), "undo-edit");
    return button(undo.isMove ? author.moveBack : author.restore, run, {
      id: "undo-edit",
      class: "link",
    });
  }

  #shelf() {
    const { t, language } = this.workspace;
    const rows = this.draft.shelf.map(({ lesson, discard }) => {
      const title = inLanguage(lesson.title, language) || t.lesson.untitled;
      return h(
        "div",
        { class: "shelved" },
        button(
          title,
          this.#changing(() => this.draft.replace(lesson)),
        ),
        shapeButton(BIN, t.author.discard(title), () => this.#rebuild("undo-edit", discard())),
      );
    });
    return rows.length ? [h("p", { class: "suits" }, t.author.earlier), ...rows] : [];
  }

  /** What the player is showing. @returns {import("../stored/lesson-file.js").Place} */
  #here = () => {
    const { run, playback, selected } = this.stage.player;
    const look = selected === null ? undefined : run?.stateOf(selected);
    return { search: this.workspace.shown, at: playback.step, look };
  };

  #mark() {
    this.stage.player.pause();
    this.#open = { ...this.#here(), note: "", watch: "" };
    this.draft.lesson.stops.push(this.#open);
    this.#rebuild("stop-note");
  }

  /** @param {import("../stored/lesson-file.js").Stop} stop */
  async #show(stop) {
    const { player } = this.stage;
    this.#open = this.#open === stop ? null : stop;
    this.render();
    if (!this.#open) return;
    await this.workspace.visit(stop.search, { kind: "author" });
    await player.settled();
    if (!player.run || this.#open !== stop) return;
    player.jump(stepOf(stop.at, player.run, player.comparison) ?? 0);
    player.select(stop.look ? player.run.idOf(stop.look) : null);
  }

  /** @param {import("../stored/lesson-file.js").Stop} stop @param {number} index */
  #item(stop, index) {
    const { t, language } = this.workspace;
    const { stops } = this.draft.lesson;
    const isOpen = stop === this.#open;
    const { id, name } = findProblem(stop.search.problem) ?? this.workspace.problem;
    const where = `${name} · ${typeof stop.at === "number" ? t.step(stop.at) : t.problems[id].title}`;
    /** The button keeps the focus as it travels. @param {string} shape @param {string} label @param {number} to */
    const mover = (shape, label, to) =>
      shapeButton(
        shape,
        label,
        this.#changing(() => this.draft.move(index, to), `move-${to}-${shape === UP}`),
        { id: `move-${index}-${shape === UP}`, disabled: to < 0 || to >= stops.length },
      );
    return h(
      "li",
      {},
      h(
        "div",
        { class: "stop-head" },
        h(
          "button",
          {
            id: `stop-${index}`,
            class: "stop-name",
            "aria-expanded": String(isOpen),
            onclick: () => this.#show(stop),
          },
          h("b", {}, `${index + 1}. ${where}`),
          !isOpen && h("span", {}, inLanguage(stop.note, language)),
        ),
        mover(UP, t.author.up(index + 1), index - 1),
        mover(DOWN, t.author.down(index + 1), index + 1),
        shapeButton(BIN, t.author.remove(index + 1), () =>
          this.#rebuild("", removeStop(this.draft.lesson, index)),
        ),
      ),
      isOpen &&
        stopForm(stop, {
          ...this.#writer,
          here: this.#here,
          changed: (focus, undo) => this.#rebuild(focus, undo),
        }),
    );
  }

  render() {
    const { workspace, draft } = this;
    const { t } = workspace;
    const { stops } = draft.lesson;
    const scrolled = this.card.element.querySelector(".card-body")?.scrollTop ?? 0;
    const tryOut = async () =>
      workspace.openLesson(await packLesson(draft.finished), { fromAuthor: true });
    this.card.show({
      title: t.author.title,
      progress: "",
      leave: shapeButton(CROSS, t.author.leave, () => workspace.enter({ kind: "explore" })),
      body: [
        ...textFields(draft.lesson, "title", t.author.lessonTitle, this.#writer),
        this.#languageSwitch(),
        stops.length
          ? h("ol", { class: "stops" }, ...stops.map((stop, index) => this.#item(stop, index)))
          : h("p", { class: "watch" }, t.author.howTo),
        h(
          "div",
          { class: "buttons" },
          this.#undoButton(),
          stops.length > 0 &&
            button(
              t.author.startOver,
              this.#changing(() => draft.replace(blankLesson())),
              { class: "link" },
            ),
        ),
        ...this.#shelf(),
      ],
      foot: [
        this.#warning,
        button(t.author.mark, () => this.#mark(), {
          class: "primary",
          disabled: stops.length >= MOST_STOPS,
        }),
        button(t.author.tryOut, tryOut, { disabled: !stops.length }),
        button(t.share, () => shareLesson(workspace, draft.finished), {
          id: "share-lesson",
          disabled: !stops.length,
        }),
      ],
    });
    this.card.element.querySelector(".card-body")?.scrollTo(0, scrolled);
  }

  close() {
    this.card.close();
  }
}
