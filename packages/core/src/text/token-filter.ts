/** A Bloom filter over byte strings. Hashes grow a byte at a time, so prefixes are cheap to try. */
const PROBES = 12;

export const EMPTY_HASH = 0x811c9dc5 | 0;

export function extendHash(hash: number, byte: number): number {
  const mixed = Math.imul(hash ^ byte, 0x5bd1e995);
  return mixed ^ (mixed >>> 15);
}

function bitFor(filter: Uint8Array, hash: number, probe: number): number {
  const mixed = Math.imul(hash + Math.imul(probe, 0x9e3779b9), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 1) % (filter.length * 8);
}

export function filterHas(filter: Uint8Array, hash: number): boolean {
  for (let probe = 0; probe < PROBES; probe++) {
    const bit = bitFor(filter, hash, probe);
    if (!((filter[bit >>> 3] ?? 0) & (1 << (bit & 7)))) return false;
  }
  return true;
}

export function filterAdd(filter: Uint8Array, hash: number): void {
  for (let probe = 0; probe < PROBES; probe++) {
    const bit = bitFor(filter, hash, probe);
    filter[bit >>> 3] = (filter[bit >>> 3] ?? 0) | (1 << (bit & 7));
  }
}
