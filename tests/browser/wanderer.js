// Sent into the page: a user who does anything at all, as a seed decides.

/** Installs `wander(actions)`, which returns counts of what it has done so far. */
export function installWanderer({ seed, inputs }) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 8) / 2 ** 24;
  };
  const below = (limit) => Math.floor(random() * limit);
  const any = (list) => list[below(list.length)];
  const player = document.querySelector("bfscope-player");
  const inside = (selector) => [...player.shadowRoot.querySelectorAll(selector)];
  const fire = (target, Kind, type, details) =>
    target.dispatchEvent(
      new Kind(type, { bubbles: true, composed: true, cancelable: true, ...details }),
    );
  // Nothing leaves the page.
  HTMLAnchorElement.prototype.click = globalThis.print = () => {};
  const counts = { actions: 0, whileRecording: 0, whileExporting: 0, modes: new Set() };

  function useControl() {
    const dialog = document.querySelector("dialog") ?? inside("dialog")[0];
    const KINDS = "button, select, input, textarea";
    const controls = dialog
      ? [...dialog.querySelectorAll(KINDS)]
      : [...document.querySelectorAll(KINDS), ...(below(3) ? [] : inside(KINDS))];
    const usable = (each) =>
      each.checkVisibility() &&
      !each.disabled &&
      !each.readOnly &&
      !/파일 열기|Open a (lesson )?file|largest|가장 큰|Copy|복사/.test(
        each.matches("button") ? each.textContent : "",
      );
    const control = any(controls.filter(usable));
    if (!control) return;
    if (control.matches("button, [type=radio], [type=checkbox]")) return control.click();
    if (control.matches("select")) {
      const { value } = any([...control.options]);
      if (value !== "largest" || !below(8)) control.value = value;
    } else if (control.matches("[type=range]")) control.value = below(Number(control.max) + 1);
    else control.value = any([below(12), below(40), "", -1, "<b>"]);
    for (const type of ["input", "change"]) fire(control, Event, type);
  }

  function paste() {
    const own = inputs[document.getElementById("problem").value];
    const text = below(6)
      ? any(own)
      : any(Object.values(inputs).flat()).slice(below(2), 1 + below(40));
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    fire(document.body, ClipboardEvent, "paste", { clipboardData });
  }

  function press() {
    const key = any([
      ..." +-0?[]slcbgfhqae",
      "ArrowLeft",
      "ArrowRight",
      "ArrowUp",
      "ArrowDown",
      "Home",
      "End",
      "Enter",
      "PageDown",
      "PageUp",
      "z",
    ]);
    const code = /^[a-z]$/.test(key)
      ? `Key${key.toUpperCase()}`
      : ({ "[": "BracketLeft", "]": "BracketRight" }[key] ?? key);
    fire(inside("canvas")[0], KeyboardEvent, "keydown", {
      key,
      code,
      shiftKey: !below(4),
      ctrlKey: key === "z",
    });
  }

  function gesture() {
    const canvas = any(inside(".stage canvas"));
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const point = () => ({
      pointerId: 1,
      clientX: left + below(width),
      clientY: top + below(height),
    });
    const [from, kind] = [point(), below(4)];
    if (!kind)
      return fire(canvas, WheelEvent, "wheel", { ...from, ctrlKey: true, deltaY: below(60) - 30 });
    fire(canvas, PointerEvent, "pointerdown", from);
    if (kind === 1) fire(canvas, PointerEvent, "pointermove", point());
    fire(canvas, PointerEvent, below(9) ? "pointerup" : "pointercancel", from);
  }

  async function startExport() {
    if (document.querySelector("dialog") || player.output === null) return;
    for (const selector of ["#open-share", "[value=gif]", "#share .primary"]) {
      document.querySelector(selector)?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  function seek() {
    player.seek(below(2) ? below(60) : random() * 1.1 * player.length).catch(() => {});
  }

  const dismiss = () => (document.querySelector("dialog") ?? inside("dialog")[0])?.close();
  const goBack = () =>
    navigation.entries()[navigation.currentEntry.index - 1]?.sameDocument && history.back();
  const ACTIONS = [
    [useControl, 40],
    [press, 18],
    [seek, 12],
    [gesture, 12],
    [dismiss, 9],
    [paste, 7],
    [goBack, 1],
    [startExport, 1],
  ].flatMap(([action, weight]) => Array(weight).fill(action));

  globalThis.wander = async (actions) => {
    for (let turn = 0; turn < actions; turn++) {
      counts.actions++;
      counts.whileRecording += player.length > 0 && inside(".recording")[0]?.hidden === false;
      counts.whileExporting += document.querySelector("#share progress:not([hidden])") !== null;
      counts.modes.add(document.querySelector(".card, #projector")?.id);
      await any(ACTIONS)();
      await new Promise((resolve) =>
        below(8) ? scheduler.postTask(resolve) : requestAnimationFrame(resolve),
      );
    }
    return { ...counts, modes: [...counts.modes] };
  };
}

/** What the page's player shows, and what a new one shows at the same step. */
export async function besideAFreshPlayer() {
  const player = document.querySelector("bfscope-player");
  player.pause();
  await player.ready;
  await player.seek(player.step);
  const fresh = player.cloneNode();
  const { width, height } = player.getBoundingClientRect();
  fresh.style.cssText = `position:fixed;top:0;left:0;width:${width}px;height:${height}px`;
  player.after(fresh);
  await fresh.ready;
  await fresh.seek(player.step);
  const shown = [];
  for (const each of [player, fresh]) {
    const canvas = each.shadowRoot.querySelector("canvas");
    for (const key of ["Escape", "0"])
      canvas.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await each.seek(each.step);
    const texts = [
      ...each.shadowRoot.querySelectorAll(".narration, .queue, .totals, .side-head"),
    ].map((part) => part.textContent);
    const { step, length, output, event } = each;
    // A layer that was chosen from the thumbnails is the user's own, and no part of the step.
    const picture = each.getAttribute("problem").startsWith("wall-break") ? "" : canvas.toDataURL();
    shown.push({ step, length, output, event, texts, picture });
  }
  fresh.remove();
  return shown;
}
