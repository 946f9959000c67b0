// Unpacks LZMA, in its "alone" format with the usual settings (lc=3, lp=0, pb=2). It packs the
// inlined wasm a sixth smaller than gzip does, which is worth a decoder this small.

/** Where each table of probabilities begins. */
const [IS_MATCH, IS_REPEAT, REPEAT_0, REPEAT_1, REPEAT_2, LONG_REPEAT] = [0, 48, 60, 72, 84, 96];
const [SLOT, FOOTER, ALIGN, LENGTH, REPEAT_LENGTH, LITERAL] = [144, 400, 528, 544, 880, 1216];

const [RANGE, CODE] = [0, 1];

/** @param {Uint8Array} input */
export function unpack(input) {
  const header = new DataView(input.buffer, input.byteOffset);
  const output = new Uint8Array(header.getUint32(5, true));
  const odds = new Uint16Array(LITERAL + 0x300 * 8).fill(1024);
  // In an array, since variables past 31 bits would be boxed at every change.
  const coder = Uint32Array.of(0xffffffff, header.getUint32(14));
  let read = 18;

  /** A bit by its adaptive odds, or with -1 an even one. @param {number} index */
  function bit(index) {
    const bound = index < 0 ? coder[RANGE] >>> 1 : (coder[RANGE] >>> 11) * odds[index];
    const one = coder[CODE] >= bound ? 1 : 0;
    if (one) coder[CODE] -= bound;
    coder[RANGE] = one && index >= 0 ? coder[RANGE] - bound : bound;
    if (index >= 0) odds[index] += one ? 0 - (odds[index] >> 5) : (2048 - odds[index]) >> 5;
    if (coder[RANGE] < 0x1000000) {
      coder[RANGE] <<= 8;
      coder[CODE] = (coder[CODE] << 8) | input[read++];
    }
    return one;
  }
  /** @param {number} table @param {number} bits @param {boolean} [lowFirst] */
  function tree(table, bits, lowFirst) {
    let node = 1;
    let reversed = 0;
    for (let place = 0; place < bits; place++) {
      node = node * 2 + bit(table + node);
      reversed |= (node & 1) << place;
    }
    return lowFirst ? reversed : node - (1 << bits);
  }
  /** @param {number} table @param {number} phase */
  function length(table, phase) {
    if (!bit(table)) return 2 + tree(table + 2 + phase * 8, 3);
    return bit(table + 1) ? 18 + tree(table + 66, 8) : 10 + tree(table + 34 + phase * 8, 3);
  }
  /** @param {number} copied */
  function distance(copied) {
    const slot = tree(SLOT + Math.min(copied - 2, 3) * 64, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + tree(FOOTER + base - slot, bits, true);
    for (let place = bits - 1; place >= 4; place--) base += bit(-1) << place;
    return base + tree(ALIGN, 4, true);
  }
  /** After a match, the byte that would have continued it guides the odds while they agree. @param {number} previous @param {number} guide -1 for none. */
  function literal(previous, guide) {
    const table = LITERAL + 0x300 * (previous >> 5);
    let node = 1;
    let guided = guide >= 0;
    for (let place = 7; place >= 0; place--) {
      const expected = (guide >> place) & 1;
      node = node * 2 + bit(table + node + (guided ? 0x100 * (1 + expected) : 0));
      guided &&= (node & 1) === expected;
    }
    return node;
  }

  const recent = [0, 0, 0, 0];
  for (let at = 0, state = 0; at < output.length; ) {
    const phase = at & 3;
    const afterMatch = state >= 7;
    if (!bit(IS_MATCH + state * 4 + phase)) {
      output[at] = literal(output[at - 1] ?? 0, afterMatch ? output[at - recent[0] - 1] : -1);
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      at++;
      continue;
    }
    let copied = 1;
    if (bit(IS_REPEAT + state)) {
      const which =
        bit(REPEAT_0 + state) && 1 + (bit(REPEAT_1 + state) && 1 + bit(REPEAT_2 + state));
      recent.unshift(...recent.splice(which, 1));
      const long = which || bit(LONG_REPEAT + state * 4 + phase);
      if (long) copied = length(REPEAT_LENGTH, phase);
      state = afterMatch ? 11 : long ? 8 : 9;
    } else {
      copied = length(LENGTH, phase);
      recent.copyWithin(1, 0)[0] = distance(copied);
      state = afterMatch ? 10 : 7;
    }
    for (; copied--; at++) output[at] = output[at - recent[0] - 1];
  }
  return output;
}
