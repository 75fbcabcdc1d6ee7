import { conceptName, draftNode, type DraftNode } from '../../../graph/draft';
import { isRoleset, lemmaOf } from '../../../graph/nodes';
import { adjectiveOf, inAmericanSpelling } from '../../../language/english/words';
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
    signsOf(candidates, conceptName(inAmericanSpelling(adjective)))
      .set(`plain ${upos}`, 1)
      .set('plain', strengthOf(1 - rolesetInGraph));
  if (adjective !== lemma) signsOf(candidates, conceptName(lemma)).set('adverb', 1);
  for (const { value, probability } of senses) {
    const gate = upos === 'VERB' ? 0 : strengthOf(rolesetInGraph);
    signsOf(candidates, withDoer(word, value))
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

  const participle = upos === 'ADJ' && !senses.length ? participleOf(word, tree, lexicon) : undefined;
  if (participle) signsOf(candidates, participle).set('participle', 1);

  const counts = Object.entries(own(lexicon.counts, countKey(word)) ?? {});
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const kind = upos === 'VERB' ? 'verb' : 'other';
  for (const [fragment, count] of counts) {
    // "Give up" says nothing of "give".
    const isOfOtherWords = upos === 'VERB' ? senses.length > 0 : !hasAllParts(fragment, word, tree);
    if (isOfOtherWords && !candidates.has(fragment)) continue;
    signsOf(candidates, withDoer(word, fragment))
      .set(`seen ${kind}`, 1)
      .set(`share ${kind}`, count / total)
      .set(`count ${kind}`, (count / total) * Math.log1p(total));
  }
  const aliases = upos === 'NOUN' ? candidatesOf(lexicon.rolesets, tree.words, word) : [];
  const ofOtherClasses = aliases.flatMap(({ roleset, alias }) =>
    alias[1].includes('n') ? [] : [lexicon.rolesets.rolesets[roleset]![0]],
  );
  const isConcrete = upos === 'NOUN' && /^(?:object|place|substance|plant|animal|person)$/.test(word.entity ?? '');
  for (const [fragment, signs] of candidates) {
    if (ofOtherClasses.includes(fragment)) signs.set('no noun', 1);
    if (isConcrete && signs.has('sense') && !signs.has('verbalised') && !fragment.includes(' '))
      signs.set('concrete', 1);
    const [, , isUsedInAmr, examples = 0] = lexicon.entries.get(fragment) ?? [];
    if (isUsedInAmr === 0) signs.set('not in AMR', 1);
    if (upos === 'VERB') signs.set('examples', Math.log1p(examples));
  }
  return candidates;
}

/** Dictionaries and alignments may give "reporter" a bare `report-01`, but a reporter is no report. */
function withDoer({ upos, lemma, entity = '' }: Word, fragment: string): string {
  const isDoer = upos === 'NOUN' && /^(?:person|organization)$/.test(entity) && /....[eo]r$/.test(lemma);
  const isOfVerb = !fragment.includes(' ') && isRoleset(fragment) && lemmaOf(fragment) !== lemma;
  return isDoer && isOfVerb ? `${entity} :ARG0-of ${fragment}` : fragment;
}

/** The verb's roleset for an adjective such as "flattened", and its negation for one such as "unanswered". */
function participleOf(word: Word, tree: Tree, { rolesets }: Lexicon): string | undefined {
  const [, prefix, stem] = /^(un(?=.{5}))?(.{2,})ed$/.exec(lowerForm(word)) ?? [];
  const lemmas = stem ? [`${stem}e`, stem, stem.replace(/i$/, 'y'), stem.replace(/(.)\1$/, '$1')] : [];
  const [sense] = lemmas
    .flatMap((lemma) => candidatesOf(rolesets, tree.words, { ...word, form: lemma, lemma }))
    .filter(({ alias: [, classes, , rest] }) => classes.includes('v') && !rest);
  return sense && `${rolesets.rolesets[sense.roleset]![0]}${prefix ? ' :polarity -' : ''}`;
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
