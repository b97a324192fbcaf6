// Node 20 cannot write Zstandard, so these build the two simplest kinds of frame by hand (RFC 8878).

const FRAME_HEADER = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x38]);
const BLOCK_BYTES = 128 * 1024;

function blockHeader(size, type, isLast) {
  const header = Buffer.alloc(3);
  header.writeUIntLE((size << 3) | (type << 1) | Number(isLast), 0, 3);
  return header;
}

/** One stored block. */
export function zstdFrame(text) {
  const content = Buffer.from(text);
  return Buffer.concat([FRAME_HEADER, blockHeader(content.length, 0, true), content]);
}

/** Blocks that each repeat one byte 131,072 times. */
export function zstdRun(blocks) {
  const runs = Array.from({ length: blocks }, (_, index) => [
    blockHeader(BLOCK_BYTES, 1, index === blocks - 1),
    Buffer.from("x"),
  ]);
  return Buffer.concat([FRAME_HEADER, ...runs.flat()]);
}
