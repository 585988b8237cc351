// The embedded module is stored with its bytes sorted into streams, one for each kind of operand.
// Like then lies beside like, and deflates a fifth smaller. The build sorts them and the loader
// puts them back by these same tables, so a byte that is taken for the wrong kind costs only size.

// What a byte is. A tail is what follows the first byte of a long number. FLOAT + n is a byte of a
// constant with n more to come.
const [OPCODE, READ, WRITE, OFFSET, INTEGER, ALIGN_4, ALIGN_8, CALLEE] = Array(8).keys();
const [OFFSET_4, OFFSET_TAIL, CALLEE_TAIL, ALIGNMENT, SIMD, FLOAT] = [8, 9, 10, 11, 12, 13];
const KIND_COUNT = FLOAT + 16;

/** The stream of each kind. A module starts with kind 0. */
export const STREAM_OF = Uint8Array.from({ length: KIND_COUNT }, (_, kind) =>
  kind >= FLOAT ? ALIGNMENT : kind >= ALIGNMENT ? OPCODE : kind,
);

/** The kind of the next byte, at `256 * kind + byte`. */
export const NEXT_KIND = new Uint8Array(256 * KIND_COUNT);

/** @type {(kind: number, next: number, firstByte?: number, lastByte?: number) => unknown} */
const follow = (kind, next, firstByte = 0, lastByte = 0xff) =>
  NEXT_KIND.fill(next, 256 * kind + firstByte, 256 * kind + lastByte + 1);

follow(OPCODE, CALLEE, 0x10, 0x10);
follow(OPCODE, READ, 0x20, 0x20);
follow(OPCODE, WRITE, 0x21, 0x22);
follow(OPCODE, ALIGNMENT, 0x28, 0x3e);
for (const access of [0x28, 0x36]) follow(OPCODE, ALIGN_4, access, access);
for (const access of [0x29, 0x2b, 0x37, 0x39]) follow(OPCODE, ALIGN_8, access, access);
follow(OPCODE, INTEGER, 0x41, 0x42);
follow(OPCODE, FLOAT + 3, 0x43, 0x43);
follow(OPCODE, FLOAT + 7, 0x44, 0x44);
follow(OPCODE, SIMD, 0xfd, 0xfd);
follow(SIMD, ALIGNMENT, 0x00, 0x0b);
follow(SIMD, FLOAT + 15, 0x0c, 0x0d);
for (const kind of [ALIGN_8, ALIGNMENT]) follow(kind, OFFSET);
follow(ALIGN_4, OFFSET_4);
// In LEB128 the top bit says that more follows.
follow(INTEGER, INTEGER, 0x80);
for (const kind of [OFFSET, OFFSET_4, OFFSET_TAIL]) follow(kind, OFFSET_TAIL, 0x80);
for (const kind of [CALLEE, CALLEE_TAIL]) follow(kind, CALLEE_TAIL, 0x80);
for (let kind = FLOAT + 1; kind < KIND_COUNT; kind++) follow(kind, kind - 1);

/**
 * A local that is read is stored as its rank here: code mostly reads what it has just used.
 * @param {Uint8Array} recent Every byte, with the latest first.
 * @param {number} rank
 */
export function useLocal(recent, rank) {
  const local = recent[rank];
  for (; rank > 0; rank--) recent[rank] = recent[rank - 1];
  return (recent[0] = local);
}

export const allLocals = () => Uint8Array.from(Array(256).keys());

export { READ, WRITE };
