// Starts and ends the lesson, the quiz, the lesson editor and the projector, as the workspace says.
import { button } from "../dom.js";
import { dress } from "./guide/stage.js";
import { Author } from "./lesson/author.js";
import { BUILT_IN, findLesson } from "./lesson/library.js";
import { shareLesson } from "./lesson/share.js";
import { Walk } from "./lesson/walk.js";
import { Quiz } from "./predict/quiz.js";
import { Projector, toggleFullscreen } from "./projector/projector.js";
import { inLanguage, LessonError } from "./stored/lesson-file.js";

/** @typedef {import("./workspace.js").Workspace} Workspace */

/** A button to a built-in lesson, if there is one. @param {Workspace} workspace @param {string | undefined} id @param {(title: string) => string} label */
function lessonButton(workspace, id, label) {
  const lesson = BUILT_IN.get(id ?? "");
  const mode = workspace.mode === "present" ? "present" : null;
  return lesson
    ? [
        button(
          label(inLanguage(lesson.title, workspace.language)),
          () => workspace.enter(mode, id),
          { class: "primary" },
        ),
      ]
    : [];
}

/** What is offered at a lesson's end. @param {Workspace} workspace @param {import("./stored/lesson-file.js").Lesson} lesson */
function afterLesson(workspace, lesson) {
  const { t } = workspace;
  const index = [...BUILT_IN.values()].indexOf(lesson);
  const [{ search }] = lesson.stops;
  return [
    ...lessonButton(
      workspace,
      index < 0 ? undefined : [...BUILT_IN.keys()][index + 1],
      t.lesson.nextLesson,
    ),
    button(t.lesson.practise, () => workspace.visit(search, "predict")),
    button(t.lesson.explore, () => workspace.visit(search, null)),
  ];
}

export class Activities {
  /** @type {Walk | Quiz | Author | null} */
  #guide = null;
  /** @type {Projector | null} */
  #projector = null;
  #wanted = "";
  #language = "";

  /** @param {Workspace} workspace @param {import("./guide/stage.js").Stage} stage */
  constructor(workspace, stage) {
    this.workspace = workspace;
    this.stage = stage;
    dress(stage);
  }

  get walk() {
    return this.#guide instanceof Walk ? this.#guide : null;
  }

  /** What the header's buttons do with the open lesson. */
  lessonActions = {
    share: () => this.walk && shareLesson(this.workspace, this.walk.lesson, this.workspace.lesson),
    project: () => {
      toggleFullscreen(true);
      this.workspace.enter("present", this.workspace.lesson);
    },
    edit: () => {
      if (!this.walk) return;
      // A draft that is being tried out is already the one to edit.
      const draft = this.workspace.lessonDraft;
      if (!draft.is(this.walk.lesson)) draft.replace(this.walk.lesson);
      this.workspace.visit(this.walk.search, "author");
    },
    /** Enters a mode, on the lesson's input if one is open. @param {string | null} mode */
    carryOn: (mode) =>
      this.walk
        ? this.workspace.visit({ ...this.walk.search, variant: "", compare: "" }, mode)
        : this.workspace.enter(mode),
  };

  /** @param {Walk | Quiz | Author} guide */
  #mount(guide) {
    this.#guide = guide;
    this.stage.element.after(guide.card.element);
    guide.render();
  }

  /** @param {string} parameter */
  async #openLesson(parameter) {
    const { workspace } = this;
    const wanted = this.#wanted;
    const lesson = await findLesson(parameter, workspace.language).catch((error) => error);
    if (wanted !== this.#wanted || this.#guide) return;
    if (lesson instanceof Error)
      return workspace.refuseLesson(
        lesson instanceof LessonError ? lesson : new LessonError("damaged"),
      );
    const around = {
      leave: () => workspace.enter(workspace.mode === "author" ? "author" : null),
      onward: () => afterLesson(workspace, lesson),
    };
    const walk = new Walk(this.stage, lesson, {
      moved: (index) => workspace.setStop(index),
      ...(workspace.mode === "embed" ? {} : around),
    });
    this.#mount(walk);
    walk.go(workspace.stop);
  }

  #startProjector() {
    const { workspace, stage } = this;
    const projector = new Projector(stage, {
      walk: () => this.walk,
      title: () =>
        this.walk?.title ??
        `${workspace.problem.number} · ${workspace.t.problems[workspace.problem.id].title}`,
      parameters: () => ({
        ...(workspace.lesson
          ? workspace.lessonParameters()
          : { ...workspace.linkParameters(), step: stage.player.playback.step || "" }),
        lang: workspace.language,
      }),
      leave: () => workspace.enter(null, workspace.lesson),
    });
    document.querySelector("header")?.after(projector.element);
    return projector;
  }

  /** Ends what is no longer wanted, before the player is given anything else. */
  retire() {
    const { lesson, mode } = this.workspace;
    if (mode !== "present") {
      this.#projector?.close();
      this.#projector = null;
    }
    if (this.#wanted === (lesson ? `lesson ${lesson}` : `${mode}`)) return;
    this.#guide?.close();
    [this.#guide, this.#wanted] = [null, ""];
  }

  render() {
    const { workspace, stage } = this;
    const { lesson, mode, language, stop } = workspace;
    if (!this.#wanted) {
      this.#wanted = lesson ? `lesson ${lesson}` : `${mode}`;
      const leave = () => workspace.enter(null);
      const onward = () =>
        lessonButton(workspace, workspace.problem.id, workspace.t.predict.takeLesson);
      if (lesson) this.#openLesson(lesson);
      else if (mode === "predict") this.#mount(new Quiz(stage, { leave, onward }));
      else if (mode === "author") this.#mount(new Author(stage, workspace));
    } else if (this.walk && this.walk.index !== stop) this.walk.go(stop);
    else if (language !== this.#language) this.#guide?.render();
    this.#language = language;
    if (mode === "present") this.#projector ??= this.#startProjector();
    this.#projector?.render();
  }
}
