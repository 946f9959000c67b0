/** As many as a worksheet has rows, so that its key is whole. */
const MOST_SHOWN = 16;

/** The beginning of each order of visits in an output. @param {string} output */
export const ordersIn = (output) =>
  output.split("\n", 2).map((line) => {
    const names = line.split(" ", MOST_SHOWN + 1);
    return names.slice(0, MOST_SHOWN).join(" ") + (names.length > MOST_SHOWN ? "…" : "");
  });
