import { memoised } from '../text/memo';
import { inAmericanSpelling } from './english/words';
import type { Word } from './word';

/** models/rolesets.json. A roleset's place in `rolesets` is its row in the network's tables; row 0 is padding. */
export interface RolesetTable {
  readonly rolesets: readonly RolesetEntry[];
  /** By the first word of an alias. */
  readonly aliases: Readonly<Record<string, readonly Alias[]>>;
}

/** `numbers` has a digit for each numbered argument. `uses` counts it in the training corpora. */
export type RolesetEntry = readonly [
  concept: string,
  numbers: string,
  isUsedInAmr: 0 | 1,
  examples: number,
  uses: number,
];

/** `classes` has the letters of its parts of speech, and `uses` its count for each. `rest` is the "up" of "give up". */
export type Alias = readonly [roleset: number, classes: string, uses: readonly number[], rest?: string];

export interface Candidate {
  readonly roleset: number;
  readonly alias: Alias;
}

const WORD_CLASSES: Readonly<Record<string, string>> = { VERB: 'v', NOUN: 'n', ADJ: 'j', ADV: 'r' };
/** How far after its first word the rest of an alias may stand. */
const REACH = 10;

/** PropBank's letter for the word's part of speech, if such words can be predicates. */
export function wordClassOf(word: Word): string | undefined {
  return WORD_CLASSES[word.upos];
}

/** The rolesets that have the word among their aliases, in any part of speech. */
export function candidatesOf(table: RolesetTable, words: readonly Word[], word: Word): Candidate[] {
  const wordClass = wordClassOf(word);
  if (!wordClass) return [];
  const isLater = (part: string): boolean =>
    words.slice(word.index + 1, word.index + 1 + REACH).some((other) => spellingsOf(other).includes(part));
  const fit = ([, classes, , rest]: Alias): number => 2 * Number(classes.includes(wordClass)) + Number(Boolean(rest));
  const aliases = spellingsOf(word)
    .flatMap((spelling) => (Object.hasOwn(table.aliases, spelling) ? table.aliases[spelling]! : []))
    .filter(([, , , rest]) => !rest || rest.split(' ').every(isLater))
    .sort((a, b) => a[0] - b[0] || fit(b) - fit(a));
  return aliases
    .filter(([roleset], at) => roleset !== aliases[at - 1]?.[0])
    .map((alias) => ({ roleset: alias[0], alias }));
}

export const CANDIDATE_CUES = 10;

/**
 * What the dictionary and the counts say for a candidate. `ownUses` is for training, where the counts must not include
 * the example itself.
 */
export function candidateCues(
  table: RolesetTable,
  words: readonly Word[],
  word: Word,
  { roleset, alias: [, classes, aliasUses, rest] }: Candidate,
  ownUses = 0,
): number[] {
  const [concept, , isUsedInAmr, examples, uses] = table.rolesets[roleset]!;
  const place = classes.indexOf(wordClassOf(word) ?? '-');
  const particles = words.filter(({ head, relation }) => head === word.index && relation === 'compound:prt');
  const isRest = (other: Word | undefined): boolean => other?.form.toLowerCase() === rest?.split(' ')[0];
  const logCount = (count = 0): number => Math.log1p(2 * Math.max(0, count - ownUses));
  return [
    logCount(aliasUses[place]),
    logCount(uses),
    Math.log1p(examples),
    Number(concept.endsWith('-01')),
    isUsedInAmr,
    Number(place >= 0),
    Number(Boolean(rest)),
    Number(Boolean(rest) && isRest(words[word.index + 1])),
    Number(particles.some(isRest)),
    Number(spellingsOf(word).includes(concept.split('-')[0]!)),
  ];
}

/** "Building" and "replaced" are aliases as they stand. "Quickly" is found under "quick", and "re-organise" under "reorganize". */
const spellingsOf = memoised((word: Word) => [...new Set(allSpellingsOf(word))]);

function allSpellingsOf({ form, lemma, upos }: Word): string[] {
  const base = lemma.toLowerCase();
  const adjectives = upos === 'ADV' ? [base.replace(/ily$/, 'y').replace(/ly$/, ''), base.replace(/ly$/, 'le')] : [];
  const american = inAmericanSpelling(base.replaceAll('-', '')).replace(/(?<=...)ise?$/, 'ize');
  return [base, form.toLowerCase(), american, ...adjectives];
}
