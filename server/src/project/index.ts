import { LRUCache } from 'lru-cache';
import { createHash } from 'node:crypto';
import type { Block } from '../document/block';
import { Document } from '../document/document';
import { Sentence } from '../graph/sentence';
import { ENGLISH, languageOf, UNDETERMINED } from '../language/identify';
import { countLineBreaks } from '../text/lines';
import { pause } from './pause';
import { precedentOf, type Precedent } from './precedent';
import { Precedents } from './precedents';

interface Entry {
  readonly precedent: Precedent | undefined;
  /** The line of the graph within its block. */
  readonly offset: number;
}

interface IndexedFile {
  readonly precedents: Precedents;
  /** By a digest of the block's text. */
  readonly entries: Map<string, Entry>;
}

/** A file on disk. Its stamp changes whenever it does. */
interface SavedFile {
  readonly path: string;
  readonly stamp: string;
  read(): Promise<string | undefined>;
}

/** In characters: several thousand sentences. */
const MOST_LINKED_TEXT = 10_000_000;
/** The language of fewer is often mistaken. */
const FEW_SENTENCES = 8;
const DOCUMENT_RELATION = /:(?:temporal|modal|coref)\s*\(\s*\(/;

/** What a project's saved UMR files hold, for each of their languages. */
export class ProjectIndex {
  private readonly files = new Map<string, IndexedFile>();
  private readonly stamps = new Map<string, string>();
  /** The latest files that have document relations. */
  private readonly linked = new LRUCache<string, string>({
    maxSize: MOST_LINKED_TEXT,
    sizeCalculation: ({ length }) => length,
  });
  private readonly languages = new Map<string, Precedents>();

  /** @param language The one that the project file names. */
  constructor(readonly language?: string) {}

  /** Where the language has next to none, those of the one that it may have been mistaken for. */
  precedentsIn(language: string): Precedents {
    const own = this.storeOf(language);
    if (language === ENGLISH || own.all.size >= FEW_SENTENCES) return own;
    const isAlike = (other: string): boolean => other !== ENGLISH && [language, other].includes(UNDETERMINED);
    const alike = [...this.languages].flatMap(([other, precedents]) => (isAlike(other) ? precedents : []));
    return alike.reduce((largest, each) => (each.all.size > largest.all.size ? each : largest), own);
  }

  /** The text of the latest files in that language that have document relations. */
  documentsIn(language: string): string[] {
    const precedents = this.precedentsIn(language);
    return [...this.files].flatMap(([path, file]) => (file.precedents === precedents && this.linked.peek(path)) || []);
  }

  paths(): string[] {
    return [...this.files.keys()];
  }

  /** Reads the files that have changed, and forgets those that have gone. Await one call before the next. */
  async synchronise(files: readonly SavedFile[]): Promise<void> {
    const present = new Set(files.map(({ path }) => path));
    for (const path of this.stamps.keys()) if (!present.has(path) && this.stamps.delete(path)) this.delete(path);
    for (const file of files.filter(({ path, stamp }) => this.stamps.get(path) !== stamp)) {
      await this.update(file.path, (await file.read()) ?? '');
      this.stamps.set(file.path, file.stamp);
    }
  }

  /** Reads only the sentences that have changed since the file was last given. */
  async update(path: string, text: string): Promise<void> {
    const { blocks } = new Document(text, 'umr');
    // The sentences that show the language are read only once, and most files have no others.
    const sampled = new Map<Block, Sentence>();
    const sentenceOf = (block: Block): Sentence => sampled.get(block) ?? new Sentence(block.text, 'umr');
    const writing = blocks.map((block) => ({
      get sentence(): Sentence {
        return sampled.set(block, sentenceOf(block)).get(block)!;
      },
    }));
    const precedents = this.storeOf(await languageOf(writing, this.language));
    if (this.files.get(path)?.precedents !== precedents) this.delete(path);
    const before = this.files.get(path)?.entries ?? new Map<string, Entry>();
    const entries = new Map<string, Entry>();
    let line = 0;
    for (const block of blocks) {
      const digest = createHash('sha1').update(block.text).digest('base64');
      if (!entries.has(digest)) {
        const entry = before.get(digest) ?? read(sentenceOf(block), path);
        entries.set(digest, entry);
        if (entry.precedent) entry.precedent.line = line + entry.offset;
        if (!before.delete(digest) && entry.precedent) precedents.add(entry.precedent);
      }
      line += block.breakCount;
      await pause();
    }
    this.delete(path);
    this.files.set(path, { precedents, entries });
    if (DOCUMENT_RELATION.test(text)) this.linked.set(path, text);
  }

  private storeOf(language: string): Precedents {
    if (!this.languages.has(language)) this.languages.set(language, new Precedents());
    return this.languages.get(language)!;
  }

  private delete(path: string): void {
    const file = this.files.get(path);
    for (const { precedent } of file?.entries.values() ?? []) if (precedent) file!.precedents.delete(precedent);
    this.files.delete(path);
    this.linked.delete(path);
  }
}

function read(sentence: Sentence, path: string): Entry {
  const offset = countLineBreaks(sentence.source.slice(0, sentence.top?.tree.start ?? 0));
  return { precedent: precedentOf(sentence, path), offset };
}
