/**
 * Moves the selection by rows, columns and layers. With none, it starts at the current state.
 * @param {import("./parts.js").Player} player @param {number[]} shift
 */
export function moveSelection(player, [down, right, deeper]) {
  const { run, selected, playback } = player;
  if (!run) return;
  if (selected === null) return player.select(run.at(playback.step).current ?? run.start);
  const [a, b, c = 0] = run.stateOf(selected);
  const moved = {
    line: [a + right + 10 * down],
    grid: [a + down, b + right, c + deeper],
    // Up the triangle, pile A grows.
    stones: [a - down, b + right, c + down - right],
  }[run.problem.view];
  const id = run.idOf(moved) ?? selected;
  player.select(id);
  player.steer((_, view) => view.reveal(run.stateOf(id)));
}
