/**
 * The tag of the line of code that an event runs. Tags are also the engine's landmarks.
 * @param {import("../engine/run.js").TraceEvent | null} event
 */
export function tagOf(event) {
  if (!event) return "";
  const { kind, from, end, reason } = event;
  if (kind === "enqueue" || kind === "relax")
    return !from ? "start" : end === "front" ? "front" : "enqueue";
  if (kind === "skip") return reason ?? "";
  return reason === "sum" ? "sum" : kind;
}
