import { MODALITY, NEGATORS, predicateClassOf } from '../../language/english/modality';
import { phraseBefore } from '../../language/phrases';
import { hasRelation, lowerForm, type Tree } from '../../language/tree';
import type { Word } from '../../language/word';
import { isIdle, isNegator } from './negation';
import { isNegative } from './strengths';

// The rules can miss a negation, and the parser can misplace one. This reads the words again, and more loosely.

const { modifiers, predicates, phrases } = MODALITY.warnings;
/** A word inside a phrase with one of these relations bears on the phrase's head. */
const WITHIN_CLAUSE = ['advmod', 'det', 'amod', 'nsubj', 'obj', 'iobj', 'obl', 'nummod', 'nmod:poss', 'cc', 'dep'];
const UNIVERSAL = /^(?:all|both|every.*|always)$/;

/** A word that may deny an event which the graph affirms. */
export function possibleDenialOf(tree: Tree, word: Word): string | undefined {
  const cue = negatorBefore(tree, word) ?? cueInClause(tree, word) ?? cueAbove(tree, word);
  return cue
    ? cue.form
    : [word.index, startOf(tree, word)].map((at) => phraseBefore(tree.words, at, phrases)).find(Boolean);
}

/** A negation that the graph gives to an event, and that may be meant for something else. */
export function strayDenialOf(tree: Tree, word: Word): string | undefined {
  if (isGivenObject(tree, word)) return tree.head(word)!.form;
  const adverbs = tree.children(word, 'advmod');
  const not = adverbs.find(({ lemma }) => lemma === 'not');
  // What has "nearly doubled" has come most of the way.
  const near = [...NEGATORS.nearNegatives, ...(isMatterOfDegree(word) ? NEGATORS.nearMisses : [])];
  if (!not) return adverbs.find(({ lemma }) => near.includes(lemma))?.form;
  const isAfterVerb = word.upos === 'VERB' && not.index > word.index && !/^(?:be|have|do|need|dare)$/.test(word.lemma);
  const isCorrected = tree.words.some(
    ({ lemma, index }) => lemma === 'but' && index > word.index && tree.words[index + 1]?.lemma === 'because',
  );
  return isAfterVerb || isCorrected || isPartial(tree, not) ? not.form : undefined;
}

/** "Escaped the fire" and "rejected her offer" are of events that did happen. "Prevented the attack" is not. */
function isGivenObject(tree: Tree, word: Word): boolean {
  if (word.upos !== 'NOUN' || !hasRelation(word, 'obj', 'nsubj:pass')) return false;
  const determiners = tree.children(word, 'det', 'nmod:poss');
  return determiners.some(({ lemma, relation }) => relation !== 'det' || /^(?:the|this|that)$/.test(lemma));
}

function isMatterOfDegree({ lemma }: Word): boolean {
  return /^(?:double|triple|treble|quadruple|halve|equal|match|fill|cover)$/.test(lemma);
}

/** Where the event's own words begin, with its auxiliaries, adverbs and articles. */
function startOf(tree: Tree, word: Word): number {
  let start = word.index;
  const isOwn = (each: Word | undefined): boolean =>
    each?.head === word.index &&
    !isNegator(each) &&
    (each.xpos === 'TO' || hasRelation(each, 'aux', 'cop', 'advmod', 'det'));
  while (isOwn(tree.words[start - 1])) start--;
  return start;
}

/** A "not" right before a verb counts, wherever the parser has hung it. */
function negatorBefore(tree: Tree, word: Word): Word | undefined {
  const last = tree.words[startOf(tree, word) - 1];
  return word.upos === 'VERB' && last && /^(?:not|never)$/.test(last.lemma) && denies(tree, last) ? last : undefined;
}

/** "Not always" and "not every" leave some cases standing. */
function isPartial(tree: Tree, word: Word): boolean {
  return word.lemma === 'not' && UNIVERSAL.test(tree.words[word.index + 1]?.lemma ?? '');
}

function denies(tree: Tree, word: Word): boolean {
  const next = tree.words[word.index + 1];
  const isInTag = next?.upos === 'PRON' && tree.words[word.index + 2]?.form === '?';
  return isNegator(word) && word.upos !== 'INTJ' && !isPartial(tree, word) && !isInTag && !isIdle(tree, word);
}

/** Among the event's own modifiers and participants. A clause inside it has its own. */
function cueInClause(tree: Tree, head: Word, depth = 0): Word | undefined {
  for (const child of tree.children(head, ...WITHIN_CLAUSE)) {
    // "With no regrets" and "for no reason" leave their event standing.
    if (tree.isPredicate(child) || /^(?:with|without|for|to)$/.test(tree.preposition(child) ?? '')) continue;
    const isOfClause = !depth || child.relation !== 'amod' || /^(?:few|little)$/.test(child.lemma);
    if (denies(tree, child) || (isOfClause && isWarning(tree, child))) return child;
    const cue = cueInClause(tree, child, depth + 1);
    if (cue) return cue;
  }
  return undefined;
}

/** "A few" and "a little" affirm, and "the little boy" is about his size. */
function isWarning(tree: Tree, word: Word): boolean {
  const form = lowerForm(word);
  if (form !== 'few' && form !== 'little') return modifiers.includes(form);
  const [last, head] = [tree.words[word.index - 1], tree.head(word)!];
  const isBare = !last || !/^(?:DET|ADJ|NUM|PRON|PART)$/.test(last.upos);
  return isBare && (form === 'few' || word.relation !== 'amod' || head.entity === 'abstract');
}

/** A predicate or a denied noun that the event depends on, with at most one noun between: "dismissed claims that". */
function cueAbove(tree: Tree, word: Word, isThroughNoun = false): Word | undefined {
  const head = tree.head(word);
  if (!head) return undefined;
  if (word.relation === 'conj')
    return tree.child(word, 'nsubj', 'aux') ? undefined : cueAbove(tree, head, isThroughNoun);
  if (!isComplement(tree, word)) return undefined;
  const strength = predicateClassOf(head.lemma)?.plain;
  if (predicates.includes(head.lemma) || (strength && isNegative(strength))) return head;
  // Whatever "never got round to leaving" means, it may well deny the leaving.
  if (word.relation === 'xcomp') return tree.children(head, 'advmod').find((each) => denies(tree, each));
  if (head.upos !== 'NOUN' && head.upos !== 'PRON') return undefined;
  const negator = [head, ...tree.children(head, 'det')].find((each) => denies(tree, each));
  return negator ?? (isThroughNoun ? undefined : cueAbove(tree, head, true));
}

function isComplement(tree: Tree, word: Word): boolean {
  if (hasRelation(word, 'obj', 'xcomp', 'ccomp', 'csubj', 'nsubj:pass') || word.relation === 'acl') return true;
  // "The myth that owls drink" is easily taken for a relative clause.
  if (word.relation === 'acl:relcl')
    return tree.words[word.head + 1]?.lemma === 'that' && tree.child(word, 'nsubj')?.lemma !== 'that';
  const opener = tree.children(word, 'case', 'mark').at(-1)?.lemma ?? '';
  return hasRelation(word, 'advcl', 'nmod', 'obl') && /^(?:to|of|from)$/.test(opener);
}
