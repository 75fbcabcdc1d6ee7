import { LRUCache } from 'lru-cache';
import { Sentence, type Dialect } from '../graph/sentence';
import { countLineBreaks, LineIndex } from '../text/lines';
import { memoised } from '../text/memo';

/** Trees are many times the size of their text, and cheap to rebuild, so only the latest are kept. */
const sentences = new LRUCache<Block, Sentence>({ max: 64 });

/** One sentence's text, or a title or trailer. A block never changes, so what is known of it can be cached by it. */
export class Block {
  /** Its place among the document's blocks, or -1 once an edit has replaced it. Only `Document` sets it. */
  index = -1;
  /** Only `summaryOf` reads and sets it. In a weak map, every collection of garbage would have to go through them all. */
  summary: object | undefined;
  private cachedLines: LineIndex | undefined;
  private cachedBreakCount: number | undefined;

  constructor(
    readonly text: string,
    readonly dialect: Dialect,
  ) {}

  get sentence(): Sentence {
    let sentence = sentences.get(this);
    if (!sentence) sentences.set(this, (sentence = new Sentence(this.text, this.dialect)));
    return sentence;
  }

  get lines(): LineIndex {
    return (this.cachedLines ??= new LineIndex(this.text));
  }

  get breakCount(): number {
    return (this.cachedBreakCount ??= countLineBreaks(this.text));
  }
}

/** Remembers the result of `compute` for as long as its block lives. */
export const perBlock: <T>(compute: (block: Block) => T) => (block: Block) => T = memoised;
