import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { STRINGS } from "../../www/locales/all.js";
import { en as doctorEn } from "../../www/locales/doctor-en.js";
import { ko as doctorKo } from "../../www/locales/doctor-ko.js";
import { josa } from "../../www/locales/particles.js";
import { SITE_STRINGS } from "../../www/locales/site.js";

test("a particle follows the sound of its number", () => {
  const numbers = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 100000];
  const all = (particle) => numbers.map((number) => josa(number, particle)).join(" ");
  expect(all("을")).toBe("0을 1을 2를 3을 4를 5를 6을 7을 8을 9를 20을 100000을");
  expect(all("으로")).toBe("0으로 1로 2로 3으로 4로 5로 6으로 7로 8로 9로 20으로 100000으로");
  expect([josa("(1, 0)", "은"), josa("(0, −2)", "이")]).toEqual(["(1, 0)은", "(0, −2)가"]);
});

test("a particle follows the sound of a name", () => {
  const names = ["서울", "대구", "부산", "a", "M", "l", "r", "Peter", "Boston", "v1"];
  expect(names.map((name) => josa(name, "으로")).join(" ")).toBe(
    "서울로 대구로 부산으로 a로 M으로 l로 r로 Peter로 Boston으로 v1로",
  );
  expect(names.map((name) => josa(name, "은").at(-1)).join("")).toBe("은는은는은은은는은은");
});

test("every string exists in both languages", () => {
  const keys = (table, path = "") =>
    Object.entries(table).flatMap(([key, value]) =>
      typeof value === "object" ? keys(value, `${path}${key}.`) : path + key,
    );
  const messages = (language) => JSON.parse(readFileSync(`src/messages/${language}.json`));
  for (const { en, ko } of [
    STRINGS,
    SITE_STRINGS,
    { en: doctorEn, ko: doctorKo },
    ...["", "slips-"].map((name) => ({ en: messages(`${name}en`), ko: messages(`${name}ko`) })),
  ]) {
    // Each language overrides the sentences that it needs to, and has its own words to be found by.
    const shared = (table) =>
      keys(table).filter((key) => !/^problems\.[^.]+\.(story\.|topic|keywords)/.test(key));
    expect(shared(ko).sort()).toEqual(shared(en).sort());
  }
});

test("speeds are counted in thousands in English, and in ten thousands in Korean", () => {
  const speeds = ({ perSecond }) => [0.5, 300, 3e3, 1e5, 3e7].map(perSecond).join();
  expect(speeds(STRINGS.en)).toBe("0.5/s,300/s,3K/s,100K/s,30M/s");
  expect(speeds(STRINGS.ko)).toBe("초당 0.5,초당 300,초당 3천,초당 10만,초당 3000만");
});
