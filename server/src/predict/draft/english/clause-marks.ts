import { lowerForm, type Tree } from '../../../language/tree';
import { ROOT, type Word } from '../../../language/word';
import { own } from '../../senses/senses';
import { subjectOf } from '../../senses/slots';
import type { Composer } from './composer';
import { draftNode, hasRole, type DraftNode } from './draft';
import { isQuestion, referent, unknownNode } from './pronouns';
import { lowerLemma } from './words';

const NEGATION = /^(?:not|never|no|neither|nor)$/;

/** Negation and mood belong to the whole clause, which may be a node above the word's own. */
export function addClauseMarks(composer: Composer, word: Word, clause: DraftNode): void {
  const { tree } = composer;
  const negation = composer.tree
    .children(word, 'advmod', 'det', 'cc')
    .find((child) => NEGATION.test(lowerLemma(child)) && !composer.spent.has(child));
  const isNotOnly = negation && /^(?:only|just)$/.test(tree.words[negation.index + 1]?.lemma ?? '');
  if (negation && !isNotOnly && !isNegatedAbove(tree, word, negation)) composer.add(clause, ':polarity', '-');
  if (negation && lowerForm(negation) === 'never') composer.add(clause, ':time', draftNode('ever', [negation]));
  const why = composer.dependents(word, 'advmod').find((child) => lowerForm(child) === 'why');
  if (why && isQuestion(composer, word)) composer.add(clause, ':cause', unknownNode(composer, [why]));
  if (word.head !== ROOT) return;

  if (word.features.Mood === 'Imp' && clause.predicate && !subjectOf(tree, word)) {
    composer.add(clause, ':mode', 'imperative');
    if (!hasRole(clause, ':ARG0') && hasAgent(composer, clause)) {
      clause.branches.unshift({ role: ':ARG0', target: referent(composer, 'you', []) });
    }
  } else if (isQuestion(composer, word) && tree.isPredicate(word)) {
    const asksWhich = tree.subtree(word).some(({ features }) => features.PronType === 'Int');
    if (composer.dialect === 'umr') composer.add(clause, ':mode', 'interrogative');
    if (!asksWhich && !hasRole(clause, ':polarity')) composer.add(clause, ':polarity', unknownNode(composer, []));
  }
}

function hasAgent(composer: Composer, { predicate, concept }: DraftNode): boolean {
  const senses = predicate && own(composer.senses, `v:${lowerLemma(predicate)}`);
  return senses?.find((sense) => sense.concept === concept)?.numbers?.startsWith('0') ?? true;
}

/** A parser may give the "neither" of "neither John nor Mary came" to the verb. Then "nor" must not negate again. */
function isNegatedAbove(tree: Tree, word: Word, negation: Word): boolean {
  const first = tree.head(word);
  const above = first && tree.head(first);
  const hasNeither = above && tree.children(above).some((child) => lowerForm(child) === 'neither');
  return lowerForm(negation) === 'nor' && Boolean(hasNeither);
}
