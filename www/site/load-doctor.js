// Fetches the script behind "Why wrong?", and shows the wait or the failure.
import { button, h } from "../dom.js";
import { openDialog } from "./dialog.js";

/** @typedef {typeof import("../doctor-page.js")} Doctor */

/** @type {Promise<Doctor> | undefined} */
let loading;
/** @type {Doctor | undefined} */
let loaded;

async function fetchAndStart() {
  try {
    const doctor = await loadEntry("doctor");
    await doctor.start();
    loaded = doctor;
    return doctor;
  } finally {
    loading = undefined;
  }
}

/**
 * @param {import("./workspace.js").Workspace} workspace
 * @returns {Promise<Doctor | null>} Null if the user stopped waiting.
 */
export async function loadDoctor({ t }) {
  if (loaded) return loaded;
  return new Promise((resolve) =>
    openDialog("loading", t.whyWrong, t.close, (closed, close) => {
      const status = h("div", { role: "status" });
      async function attempt() {
        status.replaceChildren(
          h("p", {}, h("progress", { "aria-label": t.loading }), " ", t.loading),
        );
        try {
          loading ??= fetchAndStart();
          const doctor = await loading;
          close();
          resolve(doctor);
        } catch {
          status.replaceChildren(
            h("p", { class: "fault" }, t.notLoaded),
            button(t.tryAgain, attempt),
          );
        }
      }
      closed.addEventListener("abort", () => resolve(null));
      attempt();
      return [status];
    }),
  );
}
