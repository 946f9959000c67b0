import { spaceOf } from "../spaces/index.js";

/**
 * Moves the selection by rows, columns and layers. With none, it starts at the current state.
 * @param {import("./parts.js").Player} player @param {number[]} shift
 */
export function moveSelection(player, shift) {
  const { run, selected, playback } = player;
  if (!run) return;
  if (selected === null) return player.select(run.at(playback.step).current ?? run.start);
  const id = run.idOf(spaceOf(run.problem).beside(run.stateOf(selected), shift)) ?? selected;
  player.select(id);
  player.steer((_, view) => view.reveal(run.stateOf(id)));
}
