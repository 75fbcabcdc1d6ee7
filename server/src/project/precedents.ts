import { LRUCache } from 'lru-cache';
import type { GlossedWord } from '../graph/interlinear';
import { lemmaOf } from '../graph/nodes';
import { memoised } from '../text/memo';
import type { Precedent, PrecedentNode } from './precedent';
import { bare, spellingLikeness } from './spelling';
import { meaningOf, stemOf } from './stems';

/** The ways in which a word can be like one that has been annotated, from the closest. */
export const LIKENESSES = ['form', 'stem', 'gloss'] as const;
export type Likeness = (typeof LIKENESSES)[number];

export interface WordUse {
  readonly precedent: Precedent;
  readonly position: number;
  /** The node that the word stands for, if it has one. */
  readonly node: PrecedentNode | undefined;
}

export interface ConceptUse {
  readonly precedent: Precedent;
  readonly node: PrecedentNode;
}

/** A look-up reads only the latest sentences, so that the commonest word costs no more than any other. */
const MOST_READ = 40;
/** Learning looks up the same words again and again. */
const MOST_KEPT = 5000;

/** The sentences that a project has annotated in one language, by their words and their concepts. */
export class Precedents {
  /** It changes whenever a sentence comes or goes. */
  version = 0;
  readonly all = new Set<Precedent>();
  /** How often each role is written. */
  readonly roleCounts = new Map<string, number>();
  /** How many sentences each file has. */
  readonly fileCounts = new Map<string, number>();
  private readonly byWord = new Map<string, Precedent[]>();
  private readonly byLemma = new Map<string, Precedent[]>();
  private readonly found = new LRUCache<string, readonly WordUse[]>({ max: MOST_KEPT });

  add(precedent: Precedent): void {
    this.all.add(precedent);
    this.change(precedent, 1, (lists, key) => {
      const list = lists.get(key);
      if (!list) lists.set(key, [precedent]);
      else if (list.at(-1) !== precedent) list.push(precedent);
    });
  }

  delete(precedent: Precedent): void {
    this.all.delete(precedent);
    this.change(precedent, -1, (lists, key) => {
      const list = lists.get(key) ?? [];
      const at = list.lastIndexOf(precedent);
      if (at >= 0) list.splice(at, 1);
      if (!list.length) lists.delete(key);
    });
  }

  /** The latest first. */
  usesOfWord(word: GlossedWord, likeness: Likeness): readonly WordUse[] {
    const key = keysOf(word)[likeness];
    if (!key) return [];
    if (this.found.has(key)) return this.found.get(key)!;
    const uses: WordUse[] = [];
    this.found.set(key, uses);
    for (const precedent of latest(this.byWord.get(key))) {
      precedent.words.forEach((other, position) => {
        if (keysOf(other)[likeness] === key) uses.push({ precedent, position, node: nodeOfWord(precedent, position) });
      });
    }
    return uses;
  }

  /** Of a concept in any of its senses, the latest first. */
  usesOfLemma(lemma: string): ConceptUse[] {
    return latest(this.byLemma.get(lemma)).flatMap((precedent) =>
      precedent.nodes.filter(({ concept }) => lemmaOf(concept) === lemma).map((node) => ({ precedent, node })),
    );
  }

  private change(
    precedent: Precedent,
    step: number,
    edit: (lists: Map<string, Precedent[]>, key: string) => void,
  ): void {
    this.version++;
    if (this.found.size) this.found.clear();
    this.fileCounts.set(precedent.file, (this.fileCounts.get(precedent.file) ?? 0) + step);
    for (const word of precedent.words) {
      const keys = keysOf(word);
      for (const likeness of LIKENESSES) if (keys[likeness]) edit(this.byWord, keys[likeness]);
    }
    for (const { concept, branches } of precedent.nodes) {
      edit(this.byLemma, lemmaOf(concept));
      for (const { role } of branches) this.roleCounts.set(role, (this.roleCounts.get(role) ?? 0) + step);
    }
  }
}

/** Remembers the result of `compute` until the precedents change. */
export function perVersion<Result>(compute: (precedents: Precedents) => Result): (precedents: Precedents) => Result {
  const results = new WeakMap<Precedents, { version: number; result: Result }>();
  return (precedents) => {
    const { version } = precedents;
    if (results.get(precedents)?.version !== version) results.set(precedents, { version, result: compute(precedents) });
    return results.get(precedents)!.result;
  };
}

/** Each value with how often it occurs, the commonest first; of two as common, the one that comes first. */
export function byFrequency<Value>(values: Iterable<Value>): [value: Value, count: number][] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

type Keys = Readonly<Record<Likeness, string | undefined>>;

const keysOf = memoised((word: GlossedWord): Keys => {
  const [stem, meaning] = [stemOf(word), meaningOf(word)];
  return {
    form: `w${bare(word.form)}`,
    stem: stem && `s${bare(stem.form)} ${meaning}`,
    gloss: meaning && `g${meaning}`,
  };
});

/** Of the nodes that share a word, a named entity, else the one that is spelt most like it, else the outermost. */
export function nodeOfWord({ nodes, words }: Precedent, position: number): PrecedentNode | undefined {
  const named = nodes.find(({ name }) => name?.words.includes(position));
  const sharing = named ? [named] : nodes.filter((node) => node.words.includes(position));
  if (sharing.length < 2) return sharing[0];
  const word = words[position]!;
  const spellings = [word, stemOf(word) ?? word].map(({ form }) => bare(form));
  const likeness = ({ concept }: PrecedentNode): number =>
    Math.max(...spellings.map((form) => spellingLikeness(lemmaOf(concept), form)));
  return sharing.reduce((best, node) => (likeness(node) > likeness(best) ? node : best));
}

function latest(list: readonly Precedent[] = []): Precedent[] {
  return list.slice(-MOST_READ).reverse();
}
