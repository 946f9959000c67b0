// Lets a view draw in Node.
import { test } from "@playwright/test";

/** As in DejaVu Sans, which is the widest of the usual system fonts. */
export const DIGIT = 0.7;
const emsOf = (sign) => (sign === " " ? 0.35 : /[a-z]/.test(sign) ? 0.57 : DIGIT);

/** A canvas that keeps only its texts, and the middles of its rounded boxes. */
export function notebook() {
  const size = () => Number(/(\d+)px/.exec(own.font)[1]);
  const weight = () => (own.font.startsWith("400") ? 0.9 : 1);
  const own = {
    texts: [],
    middles: [],
    canvas: { getContext: notebook },
    measureText: (text) => ({
      width: [...text].reduce((sum, sign) => sum + emsOf(sign), 0) * size() * weight(),
    }),
    fillText: (text, x, y, most) =>
      own.texts.push({ text, x, y, squeezed: most < own.measureText(text).width, size: size() }),
    roundRect: (x, y, width, height) => own.middles.push([x + width / 2, y + height / 2]),
  };
  return new Proxy(own, { get: (_, name) => own[name] ?? (() => {}) });
}

export function useNotebooks() {
  test.beforeAll(() => {
    globalThis.document = { createElement: () => ({ getContext: notebook }) };
    globalThis.ImageData = class {};
  });
  test.afterAll(() => {
    delete globalThis.document;
    delete globalThis.ImageData;
  });
}
