// The browser's storage, which may be blocked or full. The page works either way.

const PREFIX = "bfscope:1:";

/** `sessionStorage` lasts as long as the tab. @typedef {"localStorage" | "sessionStorage"} Area */

/** @param {string} key @param {Area} [area] @returns {any} Null if there is nothing readable. */
export function load(key, area = "localStorage") {
  try {
    return JSON.parse(globalThis[area].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Tells whether it was saved. @param {string} key @param {unknown} value @param {Area} [area] */
export function save(key, value, area = "localStorage") {
  try {
    globalThis[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Whether an earlier visit has left anything. */
export function hasSaved() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(PREFIX));
  } catch {
    return false;
  }
}
