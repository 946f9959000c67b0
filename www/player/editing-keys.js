// An editable figure without a pointer. Enter brings up a cursor, which the arrows then move.
import { spaceOf } from "../spaces/index.js";

/** @type {Record<string, number[] | undefined>} */
const SHIFTS = {
  ArrowLeft: [0, -1, 0],
  ArrowRight: [0, 1, 0],
  ArrowUp: [-1, 0, 0],
  ArrowDown: [1, 0, 0],
};

export class EditingKeys {
  /** The state under the cursor. @type {number | null} */
  cursor = null;
  /** The piece that the cursor carries. @type {import("../spaces/types.js").Grip | null} */
  #held = null;
  #player;

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.#player = player;
  }

  #grip() {
    const { run, editing } = this.#player;
    return run && editing?.gripOn(this.cursor ?? run.start);
  }

  /** What the keys would do now, or nothing if they cannot edit. */
  get hint() {
    const { run, t } = this.#player;
    const grip = this.#grip();
    if (!run || this.cursor === null) return grip ? t.editKeys.begin : "";
    const enter = this.#held ? "drop" : grip && (grip.isPiece ? "lift" : "paint");
    return `${run.nameOfId(this.cursor)} · ${enter ? t.editKeys[enter] : ""}${t.editKeys.move}`;
  }

  end() {
    this.cursor = this.#held = null;
    this.#player.invalidate();
  }

  /** Tells whether it had a use for the key. @param {string} key */
  press(key) {
    const { run, editing, view } = this.#player;
    const [{ cursor }, shift, grip] = [this, SHIFTS[key], this.#grip()];
    if (!run || !editing) return false;
    if (cursor === null) {
      if (key !== "Enter" || !grip) return false;
      this.cursor = run.start;
    } else if (shift) {
      this.cursor = run.idOf(spaceOf(run.problem).beside(run.stateOf(cursor), shift)) ?? cursor;
      view?.reveal(run.stateOf(this.cursor));
      if (this.#held) editing.follow(this.#held, null, this.cursor);
    } else if (key === "Escape") this.end();
    else if (key !== "Enter") return false;
    else if (this.#held) this.#held = null;
    else if (grip?.isPiece) this.#held = grip;
    else if (grip) editing.follow(grip, null, cursor);
    this.#player.invalidate();
    return true;
  }
}
