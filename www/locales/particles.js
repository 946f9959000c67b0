// Korean particles follow the sound of what precedes them. A number is read in Sino-Korean, a
// lone Latin letter by its name, and a Latin word as it is most often borrowed.

/** 일, 칠, 팔, 엘 and 알 end in ㄹ, which takes 로 as a vowel does. */
const RIEUL = /([178l]|(^|[^a-z])r)$/i;
/** The other endings in a consonant. A final 0 is 영, 십, 백, 천 or 만: all do. */
const CLOSED = /([036mn]|ng|ck|[aeiou][kpt])$/i;
/** Hangul syllables come in runs of 28 finals, of which the first is none and the ninth is ㄹ. */
const [FIRST_SYLLABLE, FINALS, FINAL_RIEUL] = [0xac00, 28, 8];
const PAIRS = { 은: "는", 이: "가", 을: "를", 과: "와", 으로: "로" };

/** The final of a word's last sound, numbered as in Hangul; any but ㄹ may stand for another. @param {string} word */
function finalOf(word) {
  if (/[\uac00-\ud7a3]$/.test(word))
    return (word.charCodeAt(word.length - 1) - FIRST_SYLLABLE) % FINALS;
  return RIEUL.test(word) ? FINAL_RIEUL : Number(CLOSED.test(word));
}

/** A number, state or name with its particle, given in the form that follows a consonant. @param {number | string} text @param {keyof typeof PAIRS} particle */
export function josa(text, particle) {
  const words = String(text).match(/[\p{L}\d]+/gu);
  const final = finalOf(words?.pop() ?? "");
  const closed = final > 0 && !(particle === "으로" && final === FINAL_RIEUL);
  return `${text}${closed ? particle : PAIRS[particle]}`;
}
