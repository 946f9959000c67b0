// The browser's storage, which may be blocked or full. The page works either way.

const PREFIX = "bfscope:1:";

/** @param {string} key @returns {any} Null if there is nothing readable. */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Tells whether it was saved. @param {string} key @param {unknown} value */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
