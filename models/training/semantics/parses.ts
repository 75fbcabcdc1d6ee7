import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDependencies } from '../../../server/src/language/dependencies';
import { encoderInputs } from '../../../server/src/language/encoder';
import type { Inference } from '../../../server/src/language/inference';
import type { Word } from '../../../server/src/language/word';

export interface StoredParse {
  readonly words: readonly Word[];
  /** The row of its first word in syntax.bin. */
  readonly row: number;
}

/** A byte of syntax.bin is a number of a word's vector times this. */
const BYTE_SCALE = 20;

/** Parses each sentence once, and keeps the trees and the parser's vectors in a folder. Empty it for a new parser. */
export class ParseStore {
  private readonly parses = new Map<string, StoredParse>();
  private rows = 0;

  constructor(
    private readonly folder: string,
    private readonly inference: Inference,
  ) {
    mkdirSync(folder, { recursive: true });
    const path = join(folder, 'trees.jsonl');
    const lines = existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n') : [];
    for (const line of lines) this.remember(JSON.parse(line) as Word[]);
  }

  async parse(forms: readonly string[]): Promise<StoredParse> {
    const known = this.parses.get(forms.join('\t'));
    if (known) return known;
    const inputs = encoderInputs(forms, await this.inference.pieces(forms));
    const { words, vectors } = await parseDependencies(this.inference, forms, inputs);
    const bytes = vectors.map((vector) => new Int8Array(vector.map(toByte)));
    appendFileSync(join(this.folder, 'syntax.bin'), Buffer.concat(bytes.map(({ buffer }) => Buffer.from(buffer))));
    appendFileSync(join(this.folder, 'trees.jsonl'), `${JSON.stringify(words)}\n`);
    return this.remember(words);
  }

  private remember(words: readonly Word[]): StoredParse {
    const parse = { words, row: this.rows };
    this.parses.set(words.map(({ form }) => form).join('\t'), parse);
    this.rows += words.length;
    return parse;
  }
}

function toByte(value: number): number {
  return Math.max(-127, Math.min(127, Math.round(value * BYTE_SCALE)));
}
