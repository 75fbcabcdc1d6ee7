import { conceptName, draftNode, type DraftNode } from '../../../graph/draft';
import { isRoleset, lemmaOf } from '../../../graph/nodes';
import { adjectiveOf } from '../../../language/english/words';
import { candidatesOf } from '../../../language/rolesets';
import { lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { own } from '../../../text/tables';
import type { Lexicon } from './lexicon';
import { signsOf, strengthOf, type Candidates } from './ranking';

// A fragment is what one word adds to a graph: `sea`, `happy-01 :polarity -`, or `person :ARG0-of teach-01`.

/** What the corpora's counts are kept under. */
export function countKey({ form, lemma, upos, xpos }: Word): string {
  // "Later" is `after`, and "late" is not.
  return `${(/^(?:JJ|RB)[RS]$/.test(xpos) ? form : lemma).toLowerCase()} ${upos}`;
}

/** The fragments that a word may stand for. */
export function fragmentCandidates(word: Word, tree: Tree, lexicon: Lexicon): Candidates {
  const lemma = word.lemma.toLowerCase();
  const { upos, predicate, rolesetInGraph = 0 } = word;
  const candidates: Candidates = new Map();
  const senses = predicate?.senses.filter(({ value }) => isRoleset(value)) ?? [];
  const adjective = upos === 'ADV' ? adjectiveOf(lemma) : lemma;

  if (upos !== 'VERB')
    signsOf(candidates, conceptName(adjective))
      .set(`plain ${upos}`, 1)
      .set('plain', strengthOf(1 - rolesetInGraph));
  if (adjective !== lemma) signsOf(candidates, conceptName(lemma)).set('adverb', 1);
  for (const { value, probability } of senses) {
    const gate = upos === 'VERB' ? 0 : strengthOf(rolesetInGraph);
    signsOf(candidates, value)
      .set(`sense ${upos}`, 1)
      .set('sense', strengthOf(probability))
      .set('sure', probability)
      .set('gate', gate);
  }
  for (const { roleset, alias } of upos === 'VERB' ? candidatesOf(lexicon.rolesets, tree.words, word) : []) {
    const particle = tree.children(word, 'compound:prt', 'advmod').find((each) => lowerForm(each) === alias[3]);
    if (particle) signsOf(candidates, lexicon.rolesets.rolesets[roleset]![0]).set(`with ${particle.relation}`, 1);
  }
  const verbalised = own(lexicon.verbalisations, lemma);
  // A printer is seldom a person.
  const isMisfit = verbalised?.startsWith('person ') && /^(?:object|substance)$/.test(word.entity ?? '');
  if (verbalised && upos !== 'VERB' && !isMisfit)
    signsOf(candidates, verbalised).set(verbalised.includes(' ') ? 'described' : 'verbalised', 1);
  const noun = /^AD[JV]$/.test(upos) ? own(lexicon.pertainyms, adjective) : undefined;
  // "Green" is of a party only with a capital.
  if (noun && (noun === noun.toLowerCase() || word.form !== lemma))
    signsOf(candidates, conceptName(noun)).set('pertainym', 1);
  const positive = /^AD[JV]$/.test(upos) ? own(lexicon.negations, adjective) : undefined;
  if (positive) {
    const [sense] = candidatesOf(lexicon.rolesets, tree.words, { ...word, form: positive, lemma: positive }).filter(
      ({ alias }) => alias[1].includes('j'),
    );
    signsOf(candidates, `${sense ? lexicon.rolesets.rolesets[sense.roleset]![0] : positive} :polarity -`).set(
      'negated',
      1,
    );
  }

  const counts = Object.entries(own(lexicon.counts, countKey(word)) ?? {});
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const kind = upos === 'VERB' ? 'verb' : 'other';
  for (const [fragment, count] of counts) {
    // "Give up" says nothing of "give".
    const isOfOtherWords = upos === 'VERB' ? senses.length > 0 : !hasAllParts(fragment, word, tree);
    if (isOfOtherWords && !candidates.has(fragment)) continue;
    signsOf(candidates, fragment)
      .set(`seen ${kind}`, 1)
      .set(`share ${kind}`, count / total)
      .set(`count ${kind}`, (count / total) * Math.log1p(total));
  }
  for (const [fragment, signs] of candidates) {
    const [, , isUsedInAmr, examples = 0] = lexicon.entries.get(fragment) ?? [];
    if (isUsedInAmr === 0) signs.set('not in AMR', 1);
    if (upos === 'VERB') signs.set('examples', Math.log1p(examples));
  }
  return candidates;
}

/** The words in a concept's name, where it has several: "up" and "grown" in `grown-up`. */
export function partsOf(fragment: string): string[] {
  const parts = fragment.includes(' ') ? [] : lemmaOf(fragment).split('-');
  return parts.length > 1 ? parts : [];
}

function hasAllParts(fragment: string, word: Word, tree: Tree): boolean {
  const spellings = [word, ...tree.children(word)].flatMap((each) => [...lowerForm(each).split('-'), each.lemma]);
  return partsOf(fragment).every((part) => spellings.includes(part));
}

/** The fragment's top, and the node that takes the word's arguments. */
export function buildFragment(fragment: string, words: readonly number[]): { top: DraftNode; predicate: DraftNode } {
  const [concept = '', ...rest] = fragment.split(' ');
  const top = draftNode(concept, words);
  let predicate = top;
  for (let at = 0; at + 1 < rest.length; at += 2) {
    const [role, value] = [rest[at]!, rest[at + 1]!];
    const target = value === '-' ? value : draftNode(value);
    predicate.branches.push({ role, target });
    if (role.endsWith('-of') && typeof target !== 'string') predicate = target;
  }
  return { top, predicate };
}
