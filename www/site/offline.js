/** Has the site cached for use with no network, and notes when a newer one has arrived. @param {import("./workspace.js").Workspace} workspace */
export async function keepOffline(workspace) {
  try {
    const { serviceWorker } = navigator;
    let cached = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      workspace.newRelease = cached;
      cached = true;
      workspace.announce();
    });
    await (await serviceWorker.register("service-worker.js")).update();
  } catch {
    // There are no workers on file://, over plain HTTP or in a sandbox, and no update offline.
  }
}
