// Sent into the page: time that passes in turns, so that the machine's speed changes nothing.

/**
 * Installs `turns`. From then on the page's timers, animation frames and messages run only in
 * `turns.take`, and its clock moves only there and when it is read.
 */
export function installTurns() {
  /** A reading takes as long as a slice of work may, so each slice does one piece. */
  const [READING_MS, TURN_MS, MOST_TURNS] = [8, 16, 5000];
  const realFrame = requestAnimationFrame.bind(window);
  const realTask = scheduler.postTask.bind(scheduler);
  const jobs = new Map();
  // Neither the clock nor the ids may repeat any that the page has seen.
  let [now, lastId] = [1e7, 1e7];
  const add = (run, delay = 0, isFrame = false) => {
    jobs.set(++lastId, { run, due: now + delay, isFrame });
    return lastId;
  };

  performance.now = () => (now += READING_MS);
  const epoch = Date.now();
  Date.now = () => epoch + now;
  window.setTimeout = (run, delay) => add(run, delay);
  window.requestAnimationFrame = (run) => add(() => run(now), 0, true);
  for (const name of ["clearTimeout", "cancelAnimationFrame"]) {
    const real = window[name].bind(window);
    window[name] = (id) => jobs.delete(id) || real(id);
  }
  window.MessageChannel = class {
    port1 = { close() {} };
    port2 = { postMessage: (data) => add(() => this.port1.onmessage({ data })) };
  };

  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });

  /** Work that the browser does in its own time. A turn waits for it. */
  const underWay = new Set();
  function track(work) {
    const done = Promise.allSettled([work]).then(() => underWay.delete(done));
    underWay.add(done);
    return work;
  }
  for (const [{ prototype }, name] of [
    [Response, "arrayBuffer"],
    [ReadableStreamDefaultReader, "read"],
  ]) {
    const real = prototype[name];
    prototype[name] = function () {
      return track(real.call(this));
    };
  }
  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function (deliver) {
    track(new Promise((resolve) => toBlob.call(this, resolve)).then(deliver));
  };

  async function finishRealWork() {
    do {
      await Promise.all(underWay);
      await realTask(() => {});
    } while (underWay.size);
  }

  /** Runs what is due within one real frame, which also brings the page its resizes and events. */
  async function take(withFrames = true) {
    await finishRealWork();
    now += TURN_MS;
    for (const [id, { run, due, isFrame }] of jobs)
      if (due <= now && (withFrames || !isFrame)) realFrame(() => jobs.delete(id) && run());
    await new Promise(realFrame);
    await finishRealWork();
  }

  async function until(holds) {
    for (let turn = 0; !holds(); turn++) {
      if (turn === MOST_TURNS) throw new Error(`This never came true: ${holds}`);
      await take();
    }
  }

  async function settle(promise) {
    let settled = false;
    Promise.allSettled([promise]).then(() => {
      settled = true;
    });
    await until(() => settled);
    return promise;
  }

  globalThis.turns = { take, until, settle };
}
