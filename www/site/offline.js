// The page's side of the service worker.

/** @import { Workspace } from "./workspace.js" */

const WORKER = "service-worker.js";

/** Whether the server answers with a page or a redirect, as a sign-in or another app would. */
async function isAddressTaken() {
  const response = await fetch(WORKER, { cache: "no-cache", redirect: "manual" }).catch(() => null);
  const isPage = response?.ok && response.headers.get("content-type")?.includes("html");
  return isPage || response?.type === "opaqueredirect";
}

/** Has the site cached for use with no network, and notes what else its address offers. @param {Workspace} workspace */
export async function keepOffline(workspace) {
  let cached = false;
  try {
    const { serviceWorker } = navigator;
    cached = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      workspace.onServer = cached ? "newRelease" : null;
      cached = true;
      workspace.announce();
    });
    await (await serviceWorker.register(WORKER)).update();
  } catch {
    // There are no workers on file://, over plain HTTP or in a sandbox, and no update offline.
    if (!cached || !(await isAddressTaken())) return;
    workspace.onServer = "otherPage";
    workspace.announce();
  }
}

/** Loads what the server has. The cache hides another page until the user asks for it. @param {Workspace} workspace */
export async function openFromServer({ onServer }) {
  if (onServer === "otherPage") await (await navigator.serviceWorker.ready).unregister();
  location.reload();
}
