import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "../browser/fixtures.js";
import { hostCopy, open, run } from "./page.js";

const SEARCH = `from collections import deque
queue = deque([int(input())])
while queue:
    x = queue.popleft()
    if x < 2:
        queue.append(x + 1)
`;

test(
  "Python starts from a host that gzips, runs, records and ends a loop",
  { tag: "@full" },
  async ({ page }, info) => {
    const host = await hostCopy(info);
    host.answer = (request, response) =>
      request.url.endsWith(".mjs")
        ? response
            .setHeader("content-encoding", "gzip")
            .end(gzipSync(readFileSync(host.folder + request.url), { level: 1 }))
        : host.files(request, response);
    await open(page, host.url);
    const { progress, bytes } = await page.evaluate(async () => {
      const progress = [];
      await python.startPython({ onProgress: (each) => progress.push(each) });
      return { progress, bytes: python.PYTHON.bytes };
    });
    const loaded = progress.map((each) => each.loaded);
    expect(loaded).toEqual(loaded.toSorted((a, b) => a - b));
    expect([loaded[0], loaded.at(-2), progress[0].total]).toEqual([0, bytes, bytes]);

    const outputs = await page.evaluate(() =>
      Promise.all([1, 2, 3].map((n) => python.runPython("print(2 * int(input()))", `${n}`))),
    );
    expect(outputs.map(({ output }) => output)).toEqual(["2\n", "4\n", "6\n"]);
    const { recording } = await run(page, SEARCH, "1", { record: true });
    expect(recording.steps.map(({ kind, item, line }) => `${kind} ${item} ${line}`)).toEqual([
      "push 1 2",
      "take 1 4",
      "push 2 6",
      "take 2 4",
    ]);

    await page.locator("iframe").evaluate((frame) => frame.classList.add("first"));
    const looped = await run(page, "while True: pass", "", { seconds: 0.05 });
    expect(looped).toMatchObject({ ending: "timeout", line: 1 });
    await expect(page.locator("iframe.first")).toHaveCount(1);
    host.close();
  },
);

test(
  "Python goes on after a loop in C, a stop and a stack overflow",
  { tag: "@full" },
  async ({ page }, info) => {
    const host = await hostCopy(info);
    await open(page, host.url);
    const stuck = `${SEARCH}import itertools\nsum(itertools.repeat(0))`;
    const { ending, recording } = await run(page, stuck, "0", { seconds: 0.5, record: true });
    expect([ending, recording.ending, recording.steps.length]).toEqual(["timeout", "timeout", 6]);

    const stopped = await page.evaluate(async () => {
      const signal = AbortSignal.timeout(50);
      const runs = [1, 2].map(() => python.runPython("while 1: 0", "", { seconds: 900, signal }));
      return (await Promise.allSettled(runs)).map(({ reason }) => reason.name);
    });
    expect(stopped).toEqual(["TimeoutError", "TimeoutError"]);
    expect((await run(page, "print(1)", "")).output).toBe("1\n");
    await expect(page.locator("iframe")).toHaveCount(1);

    const deep = `import functools, sys
sys.setrecursionlimit(10 ** 6)
@functools.lru_cache(None)
def depth(n):
    return n and 1 + depth(n - 1)
print(depth(100000))`;
    expect((await run(page, deep, "", { seconds: 60 })).output).toBe("100000\n");
    const throughC = `import sys
sys.setrecursionlimit(10 ** 6)
def depth(n):
    return n and 1 + max(map(depth, [n - 1]))
print(depth(100000))`;
    expect((await run(page, throughC, "", { seconds: 60 })).crash.kind).toBe("stack");
    expect((await run(page, "print(1)", "")).output).toBe("1\n");
    host.close();
  },
);

test("a script in the sandbox reaches neither storage nor the network", async ({ page }, info) => {
  const host = await hostCopy(info);
  await open(page, host.url);
  const probe = `onmessage = async ({ data: url, ports: [port] }) => {
    const event = (target, name) =>
      new Promise((resolve, reject) => Object.assign(target, { [name]: resolve, onerror: reject }));
    const ways = {
      fetch: () => fetch(url, { mode: "no-cors" }),
      import: () => import(url),
      socket: () => event(new WebSocket(url.replace("http", "ws")), "onopen"),
      indexedDB: () => event(indexedDB.open("probe"), "onsuccess"),
      caches: () => caches.keys(),
    };
    const open = [];
    for (const [name, way] of Object.entries(ways))
      await Promise.resolve().then(way).then(() => open.push(name), () => {});
    port.postMessage(open);
  }`;
  const reach = (sandboxed, url) =>
    page.evaluate(
      ([probe, url, sandboxed]) =>
        new Promise((resolve, reject) => {
          const { port1, port2 } = new MessageChannel();
          if (!sandboxed)
            new Worker(URL.createObjectURL(new Blob([probe]))).postMessage(url, [port2]);
          const port = sandboxed ? python.openSandbox(probe, url, reject).port : port1;
          port.onmessage = ({ data }) => resolve(data);
        }),
      [probe, url, sandboxed],
    );
  expect(await reach(false, `${host.url}plain`)).toEqual(["fetch", "indexedDB", "caches"]);
  expect(await reach(true, `${host.url}sandboxed`)).toEqual([]);
  expect(host.paths).toContain("/plain");
  expect(host.paths).not.toContain("/sandboxed");
  host.close();
});
