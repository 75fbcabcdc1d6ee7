import { valueOfOrdinal } from '../../../language/english/numbers';
import { isRecurringTime } from '../../../language/english/times';
import { hasRelation, lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { builtInRole } from '../../../schema/roles';
import { own } from '../../../text/tables';
import { wordnetNoun } from '../../split-roles/animacy/lexicon';
import { lowerLemma, type Composer } from './composer';
import { numbersOf } from './lexicon';
import { obliqueOf } from './prepositions';
import { signsOf, strengthOf, type Candidates } from './ranking';
import { ROLE_OF_MODIFIER } from './rules';

type Setting = Pick<Composer, 'tree' | 'chunks' | 'lexicon'>;

export const CORE_RELATIONS = ['nsubj', 'csubj', 'obj', 'iobj', 'ccomp', 'xcomp'];

/** PropBank's adjuncts, as AMR's roles. */
const ADJUNCTS: Readonly<Record<string, string>> = {
  'ARGM-TMP': ':time',
  'ARGM-LOC': ':location',
  'ARGM-MNR': ':manner',
  'ARGM-DIR': ':direction',
  'ARGM-EXT': ':degree',
  'ARGM-PRP': ':purpose',
  'ARGM-CAU': ':ARG1-of cause-01 :ARG0',
  'ARGM-GOL': ':beneficiary',
  'ARGM-COM': ':accompanier',
  'ARGM-ADV': ':mod',
  'ARGM-ADJ': ':mod',
  'ARGM-DIS': ':mod',
};

/** The roles and paths by which a word may hang from the node of its head, which has that concept. */
export function roleCandidates(setting: Setting, head: Word, concept: string, word: Word): Candidates {
  const numbers = numbersOf(setting.lexicon, concept);
  const isCore = hasRelation(word, ...CORE_RELATIONS);
  const kind = isCore
    ? 'core'
    : setting.tree.preposition(word) || hasRelation(word, 'advcl', 'acl')
      ? 'oblique'
      : 'bare';
  const marker = setting.tree.preposition(word) ?? word.relation;
  const certain = roleOfWord(setting, word);
  const isNeverArgument =
    certain !== undefined &&
    (kind === 'oblique' ||
      (certain === ':mod' && word.upos !== 'PRON') ||
      (hasRelation(word, 'nummod') && head.upos === 'NOUN') ||
      setting.chunks.get(word)?.kind === 'date' ||
      /^:(?:ord|part-of|frequency|ARG1-of)/.test(certain));
  const candidates: Candidates = new Map();
  /** Nothing if the word cannot have that path. */
  const signsIfAllowed = (path: string): Map<string, number> | undefined => {
    const number = /^:ARG(\d)$/.exec(path)?.[1];
    const isAllowed = number
      ? numbers.includes(number) && !isNeverArgument
      : (certain ?? path) === path && isModifier(path);
    const role = number ? 'numbered' : path.replace(/ \S+ :op1$/, '');
    if (!isAllowed) return undefined;
    const signs = signsOf(candidates, path).set(`${kind} ${role}`, 1);
    return number && !isCore ? signs.set(`numbered as ${marker}`, 1) : signs;
  };

  const ruled = certain ? [certain] : rolesByRule(setting, head, word);
  ruled.forEach((path, at) =>
    signsIfAllowed(path)?.set(`rule ${kind} ${ruled.length > 1 ? Math.min(at, 1) : 'alone'}`, 1),
  );
  // A preposition that is a concept stays one, whichever role leads to it.
  const tail = /^\S+( \S+ :op1)$/.exec(ruled[0] ?? '')?.[1] ?? '';
  const through = (role: string): string =>
    /^:(?:time|duration|location|direction|path)$/.test(role) ? role + tail : role;
  // PropBank has one label for when and for how long.
  const adjuncts = ruled[0] === ':duration' ? { ...ADJUNCTS, 'ARGM-TMP': ':duration' } : ADJUNCTS;
  for (const { value, probability } of word.graphRoles ?? [])
    signsIfAllowed(through(value))?.set(`graphs ${kind}`, strengthOf(probability));
  for (const { value, probability } of head.predicate?.arguments.find((each) => each.word === word.index)?.roles ??
    []) {
    const adjunct = own(adjuncts, value);
    if (!adjunct && !/^ARG\d$/.test(value)) continue;
    signsIfAllowed(through(adjunct ?? `:${value}`))
      ?.set(`PropBank ${adjunct ? 'adjunct' : kind}`, strengthOf(probability))
      .set(`PropBank sure ${adjunct ? 'adjunct' : kind}`, probability);
  }
  if (isCore)
    [...numbers].forEach((number, at) =>
      signsIfAllowed(`:ARG${number}`)?.set(`place ${word.relation} ${Math.min(at, 2)}`, 1),
    );
  const place = placeOf(setting.tree, head, word);
  for (const signs of candidates.values()) for (const [sign, strength] of place) signs.set(sign, strength);
  return candidates;
}

/** These signs favour no candidate. They tell how likely a graph is to have any edge between the two words. */
function placeOf(tree: Tree, head: Word, word: Word): [string, number][] {
  return [
    [`of ${word.relation}`, 1],
    [`is ${word.upos}`, 1],
    [`under ${head.upos}`, 1],
    ['under a list', Number(tree.child(head, 'conj') !== undefined)],
    ['under a copula', Number(tree.child(head, 'cop') !== undefined)],
    ['distance', Math.log(Math.abs(word.index - head.index) || 1)],
  ];
}

/** Inverse arguments come from the dependent's own roleset, and the other roles have builders of their own. */
function isModifier(path: string): boolean {
  if (path.includes(' ') || path === ':part-of') return true;
  return (
    !/^:(?:op|snt|name|domain|polarity|mode|polite|wiki|unit|value|li)/.test(path) &&
    builtInRole(path)?.dialects.includes('amr') === true &&
    !/^:(?:day|month|year|weekday|dayperiod|season)/.test(path)
  );
}

function rolesByRule(setting: Setting, head: Word, word: Word): readonly string[] {
  if (hasRelation(word, 'nmod:poss')) return [':poss'];
  if (hasRelation(word, 'obl', 'nmod', 'advcl', 'acl')) return obliqueOf(setting, word).paths;
  if (hasRelation(word, ...CORE_RELATIONS)) return [':topic', ':mod'];
  const isManner = hasRelation(word, 'advmod') && head.upos === 'VERB' && lowerLemma(word).endsWith('ly');
  return isManner ? [':manner', ':mod'] : [':mod'];
}

/** "A group of sailors", but not "the council of the elders". */
function isMembership(tree: Tree, word: Word): boolean {
  const isBarePlural = word.xpos === 'NNS' && tree.preposition(word) === 'of' && !tree.child(word, 'det', 'nmod:poss');
  const { upos, lemma } = tree.head(word)!;
  return isBarePlural && upos === 'NOUN' && (lemma === 'group' || wordnetNoun(lemma) === 'group');
}

/** The role that a word has whatever it modifies. */
export function roleOfWord(setting: Setting, word: Word): string | undefined {
  const { chunks, tree, lexicon } = setting;
  const chunk = chunks.get(word);
  if (hasRelation(word, ...CORE_RELATIONS)) return undefined;
  if (chunk?.kind === 'age' || chunk?.kind === 'frequency') return `:${chunk.kind}`;
  if (isRecurringTime(tree, word)) return ':frequency';
  // "$18 an hour".
  const isRate = chunk?.kind === 'duration' && /^an?$/.test(lowerForm(chunk.words[0]!));
  if (
    isRate &&
    /^(?:measure|number|share|duration)$/.test(chunks.get(tree.head(word)!)?.kind ?? '') &&
    !tree.preposition(word)
  )
    return ':ARG1-of rate-entity-91 :ARG2';
  if (hasRelation(word, 'nummod')) return chunk?.kind === 'date' ? ':time' : ':quant';
  if (hasRelation(word, 'nmod:poss') && lexicon.bodyParts.includes(lowerLemma(tree.head(word)!))) return ':part-of';
  // "Tuesday's game".
  if (chunk?.kind === 'date' && hasRelation(word, 'nmod:poss')) return ':time';
  if (isMembership(tree, word)) return ':consist-of';
  // "Bergen, Norway".
  const isInPlace = chunk?.kind === 'name' && word.entity === 'place' && tree.head(word)?.entity === 'place';
  if (isInPlace && word.relation === 'nmod:unmarked') return ':location';
  const bound = /^(?:under|over)$/.exec(tree.preposition(word) ?? '')?.[0];
  if (bound && chunk?.kind === 'number' && tree.head(word)?.entity === 'person') return `:age ${bound} :op1`;
  if (tree.preposition(word)) {
    const { paths, isCertain } = obliqueOf(setting, word);
    return isCertain ? paths[0] : undefined;
  }
  if (chunk?.kind === 'date' && hasRelation(word, 'obl')) return ':time';
  if (hasRelation(word, 'compound') && chunk)
    return own({ date: ':time', duration: ':duration', measure: ':quant', share: ':quant' }, chunk.kind);
  if (word.upos === 'ADJ' && valueOfOrdinal(word.form)) return ':ord';
  if (lowerForm(word) === 'how' && /^AD[JV]$/.test(tree.head(word)!.upos)) return ':degree';
  const name = typeof chunk?.value === 'object' ? chunk.value.concept : lowerForm(word);
  const isSize = name === 'little' && tree.head(word)?.entity !== 'abstract';
  return hasRelation(word, 'advmod', 'det', 'amod', 'obl', 'nmod') && !isSize ? ROLE_OF_MODIFIER.get(name) : undefined;
}
