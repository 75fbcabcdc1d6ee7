import type { Word } from './word';

export const CLAUSE_KINDS = ['finite', 'infinitive', 'ing', 'participle', 'verbless'] as const;
export type ClauseKind = (typeof CLAUSE_KINDS)[number];

/** The dependency trees of one or more sentences, with the questions that grammar asks of it. A relation such as `nsubj` covers its subtypes. */
export class Tree {
  private readonly dependents: Word[][];

  constructor(readonly words: readonly Word[]) {
    this.dependents = words.map(() => []);
    for (const word of words) this.dependents[word.head]?.push(word);
  }

  word(index: number): Word {
    const word = this.words[index];
    if (!word) throw new RangeError(`The sentence has no word ${index}.`);
    return word;
  }

  head(word: Word): Word | undefined {
    return this.words[word.head];
  }

  /** The root of the word's sentence. */
  topOf(word: Word): Word {
    const head = this.head(word);
    return head ? this.topOf(head) : word;
  }

  /** In the order of the text; all of them when no relation is named. */
  children(word: Word, ...relations: string[]): readonly Word[] {
    const all = this.dependents[word.index] ?? [];
    return relations.length && all.length ? all.filter((child) => isAmong(child.relation, relations)) : all;
  }

  child(word: Word, ...relations: string[]): Word | undefined {
    for (const child of this.dependents[word.index] ?? [])
      if (!relations.length || isAmong(child.relation, relations)) return child;
    return undefined;
  }

  /** The word and all that depends on it, in the order of the text. */
  subtree(word: Word): Word[] {
    return this.words.filter((other) => this.isWithin(other, word));
  }

  isWithin(word: Word, ancestor: Word): boolean {
    for (let at: Word | undefined = word; at; at = this.head(at)) {
      if (at.index === ancestor.index) return true;
    }
    return false;
  }

  /** The verb, or the adjective or noun after a copula, that a clause is built on. */
  isPredicate(word: Word): boolean {
    const isVerb = word.upos === 'VERB' && !hasRelation(word, 'amod', 'case', 'mark', 'compound');
    return isVerb || this.child(word, 'cop', 'nsubj', 'csubj') !== undefined;
  }

  /** The auxiliaries, the copula and the word itself if it is a verb. The first carries the tense. */
  verbGroup(word: Word): Word[] {
    const own = word.upos === 'VERB' || word.upos === 'AUX' ? [word] : [];
    return [...this.children(word, 'aux', 'cop'), ...own].sort((a, b) => a.index - b.index);
  }

  clauseKind(word: Word): ClauseKind {
    const [first] = this.verbGroup(word);
    if (!first) return 'verbless';
    if (first.xpos === 'VBG') return 'ing';
    if (first.xpos === 'VBN') return 'participle';
    const hasTo = this.children(word, 'mark').some((mark) => mark.xpos === 'TO');
    return hasTo ? 'infinitive' : 'finite';
  }

  /** The preposition before a noun, as in `out of`. */
  preposition(word: Word): string | undefined {
    const words = this.children(word, 'case').flatMap((marker) => [marker, ...this.children(marker, 'fixed')]);
    return words.map(lowerForm).join(' ') || undefined;
  }
}

export function hasRelation({ relation }: Word, ...relations: string[]): boolean {
  return isAmong(relation, relations);
}

function isAmong(relation: string, relations: readonly string[]): boolean {
  for (const name of relations) {
    if (relation.length > name.length ? relation[name.length] === ':' && relation.startsWith(name) : relation === name)
      return true;
  }
  return false;
}

export function lowerForm(word: Word): string {
  return word.form.toLowerCase();
}
