import type { Block } from './block';

const NONE: readonly Block[] = [];

/** The blocks that have each key, in the order of the document. Most keys have one, which then needs no list. */
export class BlockMap<Key> {
  private readonly entries = new Map<Key, Block | Block[]>();

  has(key: Key): boolean {
    return this.entries.has(key);
  }

  get(key: Key): readonly Block[] {
    const entry = this.entries.get(key);
    return !entry ? NONE : Array.isArray(entry) ? entry : [entry];
  }

  /** The nearest block with the key before the given one, or after it. */
  next(key: Key, { index }: Block, direction: -1 | 1): Block | undefined {
    const entry = this.entries.get(key);
    if (!Array.isArray(entry)) return entry && Math.sign(entry.index - index) === direction ? entry : undefined;
    return direction < 0 ? entry[countBefore(entry, { index }) - 1] : entry[countBefore(entry, { index: index + 1 })];
  }

  /** A bound that is left out is the start or the end of the document. */
  between(key: Key, from: Block | undefined, to: Block | undefined): readonly Block[] {
    const blocks = this.get(key);
    return blocks.slice(from && countBefore(blocks, from), to && countBefore(blocks, to));
  }

  /** Blocks that an edit has removed must be deleted first, as they no longer have a place. */
  add(key: Key, block: Block): void {
    const entry = this.entries.get(key);
    if (!entry) this.entries.set(key, block);
    else if (!Array.isArray(entry)) this.entries.set(key, entry.index < block.index ? [entry, block] : [block, entry]);
    else if (entry.at(-1)!.index < block.index) entry.push(block);
    else entry.splice(countBefore(entry, block), 0, block);
  }

  delete(key: Key, block: Block): void {
    const entry = this.entries.get(key);
    if (Array.isArray(entry) && entry.includes(block)) entry.splice(entry.indexOf(block), 1);
    if (entry === block || (Array.isArray(entry) && !entry.length)) this.entries.delete(key);
  }
}

function countBefore(blocks: readonly Block[], { index }: Pick<Block, 'index'>): number {
  let low = 0;
  let high = blocks.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (blocks[middle]!.index < index) low = middle + 1;
    else high = middle;
  }
  return low;
}
