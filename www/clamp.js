/**
 * The nearest number to `value` from `least` to `most`. If the bounds cross, `least` wins.
 * @param {number} value @param {number} least @param {number} most
 */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
