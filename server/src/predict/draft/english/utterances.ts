import { addBranch, branchOf, draftNode, hangFrom, nodesOf, type DraftNode } from '../../../graph/draft';
import { isSpeechVerb } from '../../../language/english/modality';
import { hasRelation, lowerForm, type Tree } from '../../../language/tree';
import { ROOT, type Word } from '../../../language/word';
import { connectiveWords } from '../../clause-links/patterns/matcher';
import { addPath, subjectOf, type Composer } from './composer';
import { isLetUs } from './modals';
import { SPEAKER } from './rewire';
import { OPENERS } from './rules';

export const QUESTION_WORD = /^(?:what|which|who|whom|whose|where|when|why|how)$/;

/** Whether the word heads a question of its own: the sentence, or a quotation in it. */
function asks(tree: Tree, word: Word): boolean {
  const isQuoted = (each: Word): boolean =>
    each.relation === 'ccomp' && isSpeechVerb(tree.head(each)!.lemma) && !tree.child(each, 'mark');
  if (word.head !== ROOT && !isQuoted(word)) return false;
  const last = tree.subtree(word).findLast(({ upos }) => upos !== 'PUNCT')?.index ?? word.index;
  const after = tree.words.slice(last + 1);
  const marks = after.slice(0, (after.findIndex(({ upos }) => upos !== 'PUNCT') + 1 || after.length + 1) - 1);
  if (!marks.some(({ form }) => form.includes('?'))) return false;
  // In "Did he say he would come?" it is the saying that is asked about.
  if (word.head !== ROOT) return !isInverted(tree, tree.head(word)!);
  return !tree.children(word, 'ccomp').some((child) => isQuoted(child) && asks(tree, child));
}

function isInverted(tree: Tree, word: Word): boolean {
  const [auxiliary, subject] = [tree.child(word, 'aux'), subjectOf(tree, word)];
  return auxiliary !== undefined && subject !== undefined && auxiliary.index < subject.index;
}

/** Whether a question word is what its sentence asks for, and not the head of a clause such as "what he saw". */
export function isAskedFor(tree: Tree, word: Word): boolean {
  let clause = tree.head(word);
  for (; clause && !asks(tree, clause); clause = tree.head(clause)) {
    const isFronted = word.index < (subjectOf(tree, tree.head(clause) ?? clause)?.index ?? 0);
    if (hasRelation(clause, 'acl', 'advcl') || (hasRelation(clause, 'ccomp') && !isFronted)) return false;
  }
  return clause !== undefined || asks(tree, word);
}

/** Marks a command or a question. `own` is the predicate's node, and `clause` the same under its modals. */
export function addMood(composer: Composer, word: Word, clause: DraftNode, own: DraftNode): DraftNode {
  const { tree } = composer;
  if (isLetUs(tree, word) || isCommand(tree, word)) addBranch(own, ':mode', 'imperative');
  if (tree.children(word, 'discourse', 'advmod').some(({ lemma }) => lemma === 'please'))
    addBranch(own, ':polite', '+');
  if (word.upos === 'INTJ' && word.head === ROOT && tree.children(word).some(({ form }) => form.includes('!')))
    addBranch(own, ':mode', 'expressive');

  const tag = tree.child(word, 'tag');
  if (tag) {
    addBranch(clause, ':ARG1-of', composer.phrase(tag));
  } else if (
    asks(tree, word) &&
    tree.isPredicate(word) &&
    ![...nodesOf(clause)].some(({ concept }) => concept === 'amr-unknown')
  ) {
    // A node has one polarity, and "didn't you call?" must keep its negation.
    if (branchOf(clause, ':polarity')) addBranch(clause, ':mode', 'interrogative');
    else if (!branchOf(clause, ':mode')) addBranch(clause, ':polarity', draftNode('amr-unknown'));
  }
  return clause;
}

export function isCommand(tree: Tree, word: Word): boolean {
  const isMain = word.head === ROOT || hasRelation(word, 'ccomp', 'parataxis', 'conj');
  const isImperative = tree.verbGroup(word).some(({ features }) => features.Mood === 'Imp');
  // The parser often misses the mood of "don't go" and "never go".
  const [first, second] = isMain && /^VBP?$/.test(word.xpos) ? tree.children(word, 'aux', 'advmod', 'mark') : [];
  const opensClause = !first?.index || /^(?:``|:)$/.test(tree.word(first.index - 1).xpos);
  const isProhibition =
    opensClause && (first?.lemma === 'never' || (first?.form.toLowerCase() === 'do' && second?.lemma === 'not'));
  return isMain && (isImperative || isProhibition) && !subjectOf(tree, word) && !isLetUs(tree, word);
}

/** "I know who you saw" is about the person whom you saw. */
export function liftQuestionWord(composer: Composer, word: Word, clause: DraftNode): DraftNode {
  const { tree } = composer;
  if (!hasRelation(word, 'ccomp') || composer.isLinked(word)) return clause;
  const first = tree.subtree(word).find(({ upos }) => upos !== 'PUNCT' && upos !== 'ADP');
  const node =
    first && QUESTION_WORD.test(lowerForm(first)) && !isAskedFor(tree, first) ? composer.built.get(first) : undefined;
  return node && hangFrom(node, clause) ? node : clause;
}

/** The "But" or "Therefore" that ties an utterance to what was said before it. */
export function openersOf({ tree, links }: Composer, word: Word): Word[] {
  const isUtterance = word.head === ROOT || (word.relation === 'ccomp' && !tree.child(word, 'mark'));
  const taken = links.flatMap(connectiveWords);
  // "So" and "yet" have other senses inside a clause.
  const isFirst = (each: Word): boolean =>
    tree.subtree(word).every((other) => other.index >= each.index || hasRelation(other, 'punct', 'cc'));
  const opens = (each: Word): boolean =>
    OPENERS.has(lowerForm(each)) &&
    !taken.includes(each) &&
    (each.form.length > 'yet'.length || (isFirst(each) && (each.index < word.index - 1 || each.relation === 'cc')));
  return isUtterance ? tree.children(word, 'cc', 'advmod').filter(opens) : [];
}

/** What stands around a whole utterance: an opening "But", the one who speaks, and the one who is spoken to. */
export function aroundUtterance(composer: Composer, word: Word, clause: DraftNode): DraftNode {
  const node = openersOf(composer, word).reduceRight((inner, opener) => {
    const [concept = '', role = ''] = OPENERS.get(lowerForm(opener))!.split(' ');
    return draftNode(concept, [opener.index], { role, target: inner });
  }, clause);
  const [speaker] = composer.dependents(word, SPEAKER);
  const hearers = composer.dependents(word, 'vocative');
  if (!speaker && !hearers.length) return node;
  const speech = draftNode('say-01');
  if (speaker) composer.attach(speech, ':ARG0', speaker);
  addPath(speech, ':ARG1', node);
  hearers.forEach((hearer, at) => composer.attach(speech, at ? ':mod' : ':ARG2', hearer));
  return speech;
}
