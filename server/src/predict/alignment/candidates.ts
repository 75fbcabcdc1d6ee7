import { cues } from '../../../../rules/alignment.json';
import { edgeOf, lemmaOf, nameWords } from '../../graph/nodes';
import type { Node } from '../../graph/sentence';
import { MODAL_WORDS } from '../../language/english/modality';
import { monthOf, valueOfOrdinal } from '../../language/english/numbers';
import { PRONOUNS } from '../../language/english/words';
import { unquote } from '../../syntax/print';
import { formsOf, likeness, LIKENESS, plain, spellsNumber, withoutClitic } from './spelling';

/** Words that might express a node. */
export interface Candidate {
  readonly positions: readonly number[];
  readonly score: number;
}

const CUES = new Map(cues.flatMap(({ concepts, words }) => concepts.map((each) => [each, words])));
for (const [word, { concept }] of MODAL_WORDS) CUES.set(concept, [...(CUES.get(concept) ?? []), ...formsOf(word)]);
const SCORE = { name: 1.5, eachFurtherWord: 0.2, cue: 0.6, value: 0.65, partOfPhrase: 0.75 };
/** How far a particle can stand from its verb, as in "takes his old hat off". */
const LONGEST_GAP = 5;
const ABSTRACT = /-9\d$|-(?:entity|quantity)$|^multi-sentence$|^[au]mr-/;
const HAS_LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** Finds the candidates of nodes among one sentence's words. */
export class WordFinder {
  private readonly whole: readonly string[];
  readonly words: readonly string[];

  constructor(private readonly written: readonly string[]) {
    this.whole = written.map(plain);
    this.words = this.whole.map(withoutClitic);
  }

  candidatesOf(node: Node): Candidate[] {
    if (node.concept === 'name' && node.parent) return [];
    const name = nameWords(node);
    const named = name.length ? this.ofName(name) : [];
    if (named.length) return named;
    const forms = pronounForms(node);
    if (forms) return [...this.where((word) => forms.includes(word), LIKENESS.same), ...this.ofSplitPronoun(forms)];
    const signs = CUES.get(node.concept) ?? [];
    return [
      ...(ABSTRACT.test(node.concept) ? [] : this.ofLemma(lemmaOf(node.concept))),
      ...this.where((word) => signs.includes(word), SCORE.cue),
      ...(node.concept === 'date-entity' ? this.ofDate(node) : this.ofValue(node)),
    ];
  }

  private where(test: (word: string) => boolean, score: number): Candidate[] {
    return this.words.flatMap((word, at) => (test(word) || test(this.whole[at]!) ? [{ positions: [at], score }] : []));
  }

  /** "any one", for `anyone`. */
  private ofSplitPronoun(forms: readonly string[]): Candidate[] {
    return forms.length === 1 ? this.spelling(forms[0]!, LIKENESS.same).filter((run) => run.positions.length > 1) : [];
  }

  /** Runs of words that spell the text, however the two are cut at spaces and hyphens. */
  private spelling(text: string, score: number): Candidate[] {
    const found: Candidate[] = [];
    for (let first = 0; first < this.words.length; first++) {
      let spelt = '';
      for (let last = first; last < this.words.length; last++) {
        const word = this.words[last]!;
        if (!HAS_LETTER_OR_DIGIT.test(word) && last > first) continue;
        if (spelt + word === text || spelt + this.whole[last]! === text)
          found.push({ positions: range(first, last), score });
        spelt += this.whole[last]!;
        if (spelt.length >= text.length || !text.startsWith(spelt)) break;
      }
    }
    return found;
  }

  private ofName(name: readonly string[]): Candidate[] {
    const exact = this.spelling(plain(name.join('')), SCORE.name + SCORE.eachFurtherWord * name.length);
    if (exact.length) return exact;

    // "Russian" for Russia, or a surname alone.
    const parts = name.map(plain);
    const isPart = (at: number): boolean =>
      /^\P{Ll}/u.test(this.written[at] ?? 'a') && parts.some((part) => likeness(this.words[at]!, part) > 0);
    const initials = parts.map((part) => part[0]).join('');
    const found = parts.length > 1 ? this.where((word) => word === initials, LIKENESS.same) : [];
    for (let first = 0; first < this.words.length; first++) {
      if (!isPart(first) || isPart(first - 1)) continue;
      let last = first;
      while (isPart(last + 1)) last++;
      found.push({ positions: range(first, last), score: LIKENESS.inflected + SCORE.eachFurtherWord * (last - first) });
    }
    return found.filter(({ positions }) => /^\P{Ll}/u.test(this.written[positions[0]!]!));
  }

  private ofLemma(lemma: string): Candidate[] {
    const parts = lemma.split(/[-_]/).filter(Boolean).map(plain);
    const joined = parts.join('');
    const found: Candidate[] = [];
    for (const [at, word] of this.words.entries()) {
      const whole = likeness(word, joined);
      const first = parts.length > 1 ? likeness(word, parts[0]!) : 0;
      const positions = first ? this.restOfPhrase(at, parts) : [];
      if (positions.length > 1)
        found.push({ positions, score: first + SCORE.eachFurtherWord * (positions.length - 1) });
      else if (whole || first) found.push({ positions: [at], score: Math.max(whole, first * SCORE.partOfPhrase) });
    }
    return found.length ? found : this.spelling(joined, LIKENESS.same);
  }

  private restOfPhrase(first: number, parts: readonly string[]): number[] {
    const positions = [first];
    for (const part of parts.slice(1)) {
      const from = positions.at(-1)! + 1;
      const gap = this.words
        .slice(from, from + LONGEST_GAP)
        .findIndex((word) => likeness(word, part) >= LIKENESS.inflected);
      if (gap === 1 && this.words[from] === '-') positions.push(from);
      if (gap >= 0) positions.push(from + gap);
    }
    return positions;
  }

  /** A node with no word of its own can have its number, as in "200 dead". */
  private ofValue(node: Node): Candidate[] {
    const written = (edgeOf(node, ':value') ?? edgeOf(node, ':quant'))?.value;
    if (written === undefined) return [];
    const value = unquote(written);
    if (node.concept !== 'ordinal-entity') {
      return [
        ...this.where((word) => spellsNumber(word, value), SCORE.value),
        ...this.spelling(plain(value), SCORE.value),
      ];
    }
    const rankOf = (word: string): string => (word === 'last' ? '-1' : String(valueOfOrdinal(word) ?? word));
    return this.where((word) => rankOf(word) === value, LIKENESS.same);
  }

  /** A date has all the words from its first part to its last. */
  private ofDate(node: Node): Candidate[] {
    const isPart = (word: string): boolean =>
      node.edges.some(({ role, value }) => {
        if (value === undefined) return false;
        if (role === ':month') return monthOf(word) === Number(value);
        return word.replace(/(?<=\d)(?:st|nd|rd|th|s)$/, '') === plain(unquote(value));
      });
    const runs: number[][] = [];
    for (const at of this.words.keys()) {
      if (!isPart(this.words[at]!)) continue;
      if (at - (runs.at(-1)?.at(-1) ?? -Infinity) <= 2) runs.at(-1)!.push(at);
      else runs.push([at]);
    }
    return runs.map((run) => ({
      positions: range(run[0]!, run.at(-1)!),
      score: SCORE.value + SCORE.eachFurtherWord * run.length,
    }));
  }
}

/** For an AMR pronoun, and for the `person` or `thing` that UMR has in its place. */
function pronounForms(node: Node): readonly string[] | undefined {
  const own = PRONOUNS.get(node.concept);
  const person = edgeOf(node, ':refer-person')?.value;
  if (own || !person) return own?.forms;
  const number = edgeOf(node, ':refer-number')?.value;
  const modifiers = node.edges.map(({ target }) => target?.concept);
  const fitting = [...PRONOUNS.values()].filter(
    (each) =>
      each.person === person &&
      (!number || each.number === number) &&
      (each.otherwise !== undefined || (each.concept === 'person') === (node.concept === 'person')),
  );
  const indefinite = fitting.filter(({ modifier }) => modifier && modifiers.includes(modifier.concept));
  return (indefinite.length ? indefinite : fitting.filter(({ modifier }) => !modifier)).flatMap(({ forms }) => forms);
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}
