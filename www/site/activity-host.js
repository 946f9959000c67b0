// Puts the open activity's card and the projector on the page, and takes them away again.
import { changeDetector } from "../changes.js";
import { button } from "../dom.js";
import { withoutLesson } from "./activity.js";
import { depthFirstOf, isBesideDepth, searchHeading, toggleDepth } from "./depth-first.js";
import { Author } from "./lesson/author.js";
import { inOneLanguage } from "./lesson/languages.js";
import { BUILT_IN, findLesson } from "./lesson/library.js";
import { shareLesson } from "./lesson/share.js";
import { Walk } from "./lesson/walk.js";
import { Quiz } from "./predict/quiz.js";
import { Projector, toggleFullscreen } from "./projector/projector.js";
import { progressIn } from "./stored/answers.js";
import { LessonDraft } from "./stored/lesson-draft.js";
import { inLanguage, LessonError } from "./stored/lesson-file.js";
import { linkParameters } from "./stored/link.js";

/** @import { PlayerHandle } from "../player/handle.js" */
/** @import { Activity, LessonActivity } from "./activity.js" */
/** @import { Lesson } from "./stored/lesson-file.js" */
/** @import { Workspace } from "./workspace.js" */

/** A button to a built-in lesson, if there is one. @param {Workspace} workspace @param {string} id @param {(title: string) => string} label */
function lessonButton(workspace, id, label) {
  const lesson = BUILT_IN.get(id);
  if (!lesson) return [];
  const title = inLanguage(lesson.title, workspace.language);
  return [button(label(title), () => workspace.openLesson(id), { class: "primary" })];
}

/** Opens an activity on the input on screen. A lesson's mistakes stay behind. @param {Workspace} workspace @param {Activity} activity */
const carryOn = (workspace, activity) =>
  workspace.activity.kind === "lesson"
    ? workspace.visit({ ...workspace.shown, variant: "", compare: "" }, activity)
    : workspace.enter(activity);

/** What is offered at a lesson's end. @param {Workspace} workspace @param {Lesson} lesson */
function afterLesson(workspace, lesson) {
  const { t } = workspace;
  const index = [...BUILT_IN.values()].indexOf(lesson);
  const next = index < 0 ? "" : [...BUILT_IN.keys()][index + 1];
  return [
    ...lessonButton(workspace, next, t.lesson.nextLesson),
    button(t.lesson.practise, () => carryOn(workspace, { kind: "predict" })),
    button(t.lesson.explore, () => carryOn(workspace, { kind: "explore" })),
  ];
}

export class ActivityHost {
  /** @type {Walk | Quiz | Author | null} */
  #guide = null;
  /** @type {Projector | null} */
  #projector = null;
  /** @type {LessonDraft | undefined} */
  #openedDraft;
  #started = false;
  #activityChanged = changeDetector();
  #languageChanged = changeDetector();

  /** @param {Workspace} workspace @param {PlayerHandle} player */
  constructor(workspace, player) {
    this.workspace = workspace;
    this.stage = { player, reader: workspace };
  }

  get #walk() {
    return this.#guide instanceof Walk ? this.#guide : null;
  }

  /** Read when it is first needed, since another tab may have changed it by then. */
  get #draft() {
    this.#openedDraft ??= new LessonDraft();
    return this.#openedDraft;
  }

  /** What the header's buttons do with the open lesson. */
  lessonActions = {
    share: () => {
      const { activity } = this.workspace;
      if (activity.kind === "lesson" && activity.lesson)
        shareLesson(this.workspace, activity.lesson, activity.source);
    },
    project: () => {
      toggleFullscreen(true);
      this.workspace.showOn("projector");
    },
    edit: () => {
      if (!this.#walk) return;
      const { lesson } = this.#walk;
      // The translation of a built-in lesson would not follow the teacher's changes.
      if ([...BUILT_IN.values()].includes(lesson))
        this.#draft.replace(inOneLanguage(lesson, this.workspace.language));
      // A draft that is being tried out is already the one to edit.
      else if (!this.#draft.is(lesson)) this.#draft.replace(lesson);
      this.workspace.visit(this.workspace.shown, { kind: "author" });
    },
    carryOn: (/** @type {Activity} */ activity) => carryOn(this.workspace, activity),
  };

  /** @template {Walk | Quiz | Author} Guide @param {Guide} guide */
  #mount(guide) {
    this.#guide = guide;
    this.stage.player.element.after(guide.card.element);
    return guide;
  }

  /** @param {Activity} activity */
  #start(activity) {
    const { workspace, stage } = this;
    this.#started = true;
    if (activity.kind === "lesson") this.#startLesson(activity);
    else if (activity.kind === "author")
      this.#mount(new Author(stage, workspace, this.#draft)).render();
    else if (activity.kind === "predict") {
      const leave = () => workspace.enter({ kind: "explore" });
      const onward = () =>
        lessonButton(workspace, workspace.problem.id, workspace.t.predict.takeLesson);
      const resumes = () => workspace.activity.kind === "predict" && !!workspace.activity.resumes;
      this.#mount(new Quiz(stage, { leave, onward, resumes })).render();
    }
  }

  /** @param {LessonActivity} activity */
  async #startLesson(activity) {
    const { workspace } = this;
    const lesson = await findLesson(activity.source, workspace.language).catch((error) => error);
    if (activity !== workspace.activity) return;
    if (lesson instanceof Error)
      return workspace.refuseLesson(
        lesson instanceof LessonError ? lesson : new LessonError("damaged"),
      );
    activity.lesson = lesson;
    const stored = progressIn(lesson);
    if (activity.resumes) activity.answers = stored.read().answers;
    const exits = {
      leave: () => workspace.enter(withoutLesson(activity)),
      onward: () => afterLesson(workspace, lesson),
    };
    const walk = new Walk(this.stage, lesson, activity, {
      progressed() {
        stored.keep(activity);
        workspace.announce();
      },
      ...(workspace.display === "embed" ? {} : exits),
    });
    this.#mount(walk).go(activity.stop);
  }

  #startProjector() {
    const { workspace, stage } = this;
    const projector = new Projector(stage, {
      walk: () => this.#walk,
      title: () =>
        this.#walk?.title ?? searchHeading(workspace.problem, workspace.shown, workspace.t),
      depth: () =>
        workspace.activity.kind === "explore" && depthFirstOf(workspace.problem)
          ? { isOn: isBesideDepth(workspace), toggle: () => toggleDepth(workspace) }
          : undefined,
      parameters: () => ({
        ...linkParameters(workspace),
        step: (workspace.activity.kind !== "lesson" && stage.player.playback.step) || "",
        lang: workspace.language,
      }),
      leave: () => workspace.showOn("page"),
    });
    document.querySelector("header")?.after(projector.element);
    return projector;
  }

  /** Ends what is no longer open, before the player is given anything else. */
  closeEnded() {
    const { activity, display } = this.workspace;
    if (display !== "projector") {
      this.#projector?.close();
      this.#projector = null;
    }
    // One lesson may follow another, but any other activity has a single card.
    if (!this.#activityChanged(activity.kind === "lesson" ? activity : activity.kind)) return;
    this.#guide?.close();
    [this.#guide, this.#started] = [null, false];
  }

  render() {
    const { activity, display, language } = this.workspace;
    const languageChanged = this.#languageChanged(language);
    if (!this.#started) this.#start(activity);
    else if (this.#walk?.isBehind) this.#walk.go(this.#walk.index);
    else if (languageChanged) this.#guide?.render();
    if (display === "projector") this.#projector ??= this.#startProjector();
    this.#projector?.render();
  }
}
