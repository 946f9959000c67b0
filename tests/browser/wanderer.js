// Sent into the page: a user who does anything at all, as a seed decides.

/** Installs `wanderer`, which needs the `turns` of turns.js. */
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
  // Full screen is granted only for some real seconds after a gesture.
  Element.prototype.requestFullscreen = async () => {};
  Math.random = random;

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
      await turns.take();
    }
  }

  function seek() {
    player.seek(below(2) ? below(60) : random() * 1.1 * player.length).catch(() => {});
  }

  const dismiss = () => (document.querySelector("dialog") ?? inside("dialog")[0])?.close();

  const travel = (move) =>
    new Promise((resolve) => {
      addEventListener("popstate", resolve, { once: true });
      move();
    });
  const goBack = () =>
    navigation.entries()[navigation.currentEntry.index - 1]?.sameDocument &&
    travel(() => history.back());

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

  globalThis.wanderer = {
    /** Follows a link, and waits until the page is in the middle of what `busy` selects. */
    async begin({ link, exports, busy }) {
      await travel(() => location.assign(link));
      if (exports) {
        await turns.settle(player.ready);
        await startExport();
      }
      await turns.until(() => document.querySelector(busy) ?? inside(busy)[0]);
    },

    async wander(actions) {
      // The page may or may not have heard of its new size yet.
      await turns.take(false);
      for (let turn = 0; turn < actions; turn++) {
        await any(ACTIONS)();
        // Most actions come before the last one has been drawn.
        await turns.take(!below(4));
      }
    },

    /** Out of any dialog, lesson or editor, by the buttons that a user has for it. */
    async leave() {
      const WAYS = "#projector .icon:last-child, .card-head .icon, #edit[aria-pressed=true]";
      for (const dialog of [...document.querySelectorAll("dialog"), ...inside("dialog")])
        dialog.close();
      await turns.take();
      await turns.until(() => {
        const way = document.querySelector(WAYS);
        way?.click();
        return !way;
      });
    },
  };
}

/** What the page's player shows, and what a new one shows at the same step. */
export async function besideAFreshPlayer() {
  const { settle } = turns;
  const player = document.querySelector("bfscope-player");
  player.pause();
  await settle(player.ready);
  await settle(player.seek(player.step));
  const fresh = player.cloneNode();
  // The walk may have pressed Levels, which no attribute tells.
  fresh.levels = player.shadowRoot.querySelector(".levels").ariaPressed === "true";
  const { width, height } = player.getBoundingClientRect();
  fresh.style.cssText = `position:fixed;top:0;left:0;width:${width}px;height:${height}px`;
  player.after(fresh);
  await settle(fresh.ready);
  // The site gives its player another layout than an embedded one has.
  const boxesOf = (each) => each.shadowRoot.querySelectorAll(".stage, .queue > ol");
  for (const [index, box] of boxesOf(fresh).entries()) {
    const { width, height } = boxesOf(player)[index].getBoundingClientRect();
    box.style.cssText = `flex:none;box-sizing:border-box;min-height:0;width:${width}px;height:${height}px`;
  }
  await settle(fresh.seek(player.step));

  /** The walk may have chosen a layer by its thumbnail. The same taps leave both players on one layer. */
  function tapAllOver(canvas) {
    const PITCH = 16;
    for (let y = canvas.clientHeight; y > 0; y -= PITCH) {
      for (let x = canvas.clientWidth; x > 0; x -= PITCH) {
        const { left, top } = canvas.getBoundingClientRect();
        const point = { pointerId: 1, clientX: left + x, clientY: top + y };
        for (const type of ["pointerdown", "pointerup"])
          canvas.dispatchEvent(new PointerEvent(type, point));
      }
    }
  }

  const shown = [];
  for (const each of [player, fresh]) {
    const inside = (selector) => [...each.shadowRoot.querySelectorAll(selector)];
    const canvases = inside(".stage canvas");
    const reset = async () => {
      // Where only one of two searches fits, the walk may have chosen either.
      inside(".side-head > button")[0]?.click();
      for (const canvas of canvases) canvas.dispatchEvent(new PointerEvent("pointerleave"));
      for (const key of ["Escape", "0"])
        canvases[0].dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      // The first frame may change the text around the picture, and so its size.
      for (const _ of [1, 2]) await settle(each.seek(each.step));
    };
    await reset();
    if (each.getAttribute("problem") === "wall-break-k") {
      tapAllOver(canvases[0]);
      await reset();
    }
    const texts = inside(".narration, .queue > :not(.unfolded), .totals, .side-head").map(
      (part) => part.textContent,
    );
    const { step, length, output, event } = each;
    const pictures = canvases.map((canvas) => canvas.toDataURL());
    const isDrawn = canvases.every((canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    );
    shown.push({ step, length, output, event, texts, pictures, isDrawn });
  }
  fresh.remove();
  return shown;
}
