import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { unpack } from "../../www/engine/lzma.js";

for (const name of ["player", "site"]) {
  test(`the ${name}'s packed wasm unpacks to the very bytes`, () => {
    const [packed, plain] = [".lzma", ""].map((ending) =>
      readFileSync(`build/${name}.wasm${ending}`),
    );
    expect(plain.equals(unpack(packed))).toBe(true);
  });
}
