import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Synset {
  /** As WordNet spells them, with capitals, and with spaces for its underscores. */
  readonly words: readonly string[];
  readonly pointers: readonly Pointer[];
}

export interface Pointer {
  /** `@` hypernym, `@i` instance of, `!` antonym, `\` pertains to, `+` derived from. */
  readonly symbol: string;
  readonly target: string;
  /** The words that a pointer between words joins, counted from 1. */
  readonly from: number;
  readonly to: number;
}

const FILES = { n: 'noun', a: 'adj', v: 'verb' };

export class WordNet {
  private readonly synsets = new Map<string, Synset>();
  private readonly senses = new Map<string, Synset[]>();

  constructor(folder: string) {
    const records = (name: string): string[][] =>
      readFileSync(join(folder, name), 'utf8')
        .split('\n')
        .filter((line) => /^\S/.test(line))
        .map((line) => line.trim().split(' '));
    for (const [letter, name] of Object.entries(FILES)) {
      for (const fields of records(`data.${name}`)) this.synsets.set(letter + fields[0]!, synsetOf(fields));
      for (const fields of records(`index.${name}`)) {
        const synsets = fields.slice(-Number(fields[2])).map((offset) => this.synsets.get(letter + offset)!);
        this.senses.set(`${letter} ${fields[0]!.replaceAll('_', ' ')}`, synsets);
      }
    }
  }

  /** Each lemma of a part of speech, with its senses from the commonest down. */
  entries(letter: keyof typeof FILES): [lemma: string, senses: Synset[]][] {
    return [...this.senses].filter(([key]) => key[0] === letter).map(([key, senses]) => [key.slice(2), senses]);
  }

  /** The words that a pointer leads to from one word of a synset. */
  related(synset: Synset, lemma: string, symbol: string): { word: string; synset: Synset; letter: string }[] {
    const own = synset.words.findIndex((word) => word.toLowerCase() === lemma) + 1;
    return synset.pointers
      .filter((pointer) => pointer.symbol === symbol && pointer.from === own && this.synsets.has(pointer.target))
      .map(({ target, to }) => ({
        word: this.synsets.get(target)!.words[to - 1]!,
        synset: this.synsets.get(target)!,
        letter: target[0]!,
      }));
  }

  /** The first word of each synset above this one, the nearest first. */
  ancestors(synset: Synset): string[] {
    const found = new Set([synset]);
    for (const { pointers } of found)
      for (const { symbol, target } of pointers) if (symbol[0] === '@') found.add(this.synsets.get(target)!);
    return [...found].slice(1).map(({ words }) => words[0]!);
  }
}

function synsetOf(fields: readonly string[]): Synset {
  const wordsEnd = 4 + 2 * parseInt(fields[3]!, 16);
  const words = fields.slice(4, wordsEnd).filter((_, at) => at % 2 === 0);
  const pointers = Array.from({ length: Number(fields[wordsEnd]) }, (_, at): Pointer => {
    const [symbol = '', offset, letter, ends = ''] = fields.slice(wordsEnd + 1 + 4 * at);
    return {
      symbol,
      target: `${letter === 's' ? 'a' : letter}${offset}`,
      from: parseInt(ends.slice(0, 2), 16),
      to: parseInt(ends.slice(2), 16),
    };
  });
  return { words: words.map((word) => word.replace(/\(\w+\)$/, '').replaceAll('_', ' ')), pointers };
}
