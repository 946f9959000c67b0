/**
 * Makes a function that tells whether its arguments differ from those of its last call, so that
 * work can be skipped while they stay the same. Objects are compared by identity, and the first
 * call counts as a change.
 * @returns {(...values: unknown[]) => boolean}
 */
export function changeDetector() {
  /** @type {unknown[] | undefined} */
  let last;
  return (...values) => {
    const before = last;
    last = values;
    return (
      before?.length !== values.length ||
      values.some((value, index) => !Object.is(value, before[index]))
    );
  };
}
