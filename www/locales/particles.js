// Korean particles follow the sound of what precedes them, and a number is read in Sino-Korean.

/** Whether the last digit's name ends in a consonant. A final 0 is 영, 십, 백, 천 or 만: all do. */
const CLOSED = "013678";
/** 일, 칠 and 팔 end in ㄹ, which takes 로 as a vowel does. */
const RIEUL = "178";
const PAIRS = { 은: "는", 이: "가", 을: "를", 과: "와", 으로: "로" };

/** A number or state with its particle, given in the form that follows a consonant. @param {number | string} text @param {keyof typeof PAIRS} particle */
export function josa(text, particle) {
  const digit = String(text).replace(/\D/g, "").slice(-1);
  const closed = CLOSED.includes(digit) && !(particle === "으로" && RIEUL.includes(digit));
  return `${text}${closed ? particle : PAIRS[particle]}`;
}
