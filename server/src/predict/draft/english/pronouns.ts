import { lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { antecedentOf } from './antecedents';
import type { Composer } from './composer';
import { draftNode, type DraftNode } from './draft';
import { WORDS } from './words';

const UNKNOWN = { amr: 'amr-unknown', umr: 'umr-unknown' };
const QUESTION_WORD = /^(?:what|which|who|whom|where|when|why|how)$/;

export function isQuestion(composer: Composer, word: Word): boolean {
  const { tree } = composer;
  return tree.children(tree.topOf(word), 'punct').some(({ form }) => form.includes('?'));
}

export function unknownNode(composer: Composer, words: readonly Word[]): DraftNode {
  return draftNode(UNKNOWN[composer.dialect], words);
}

/** The node of a personal pronoun or a question word. Forms of one pronoun in a sentence share a node. */
export function pronounNode(composer: Composer, word: Word): DraftNode | undefined {
  const form = lowerForm(word);
  if (QUESTION_WORD.test(form)) {
    if (isQuestion(composer, word)) return unknownNode(composer, [word]);
    return draftNode(form.startsWith('who') ? 'person' : 'thing', [word]);
  }
  if (word.upos !== 'PRON') return undefined;
  const [concept] = Object.entries(WORDS.pronouns).find(([, { forms }]) => forms.includes(form)) ?? [];
  if (!concept) return undefined;

  // A pronoun that heads a clause or a list, as in "it was me", will have branches that are not its referent's.
  const isShared = !composer.tree.child(word, 'cop', 'acl');
  const antecedent = isShared && antecedentOf(composer.tree, word, concept);
  return antecedent ? composer.phrase(antecedent) : referent(composer, concept, [word], isShared);
}

/** The node for an AMR pronoun such as `you`, in the composer's dialect. */
export function referent(composer: Composer, pronoun: string, words: readonly Word[], isShared = true): DraftNode {
  const known = isShared ? composer.referents.get(pronoun) : undefined;
  if (known) return known;
  const entry = composer.dialect === 'umr' ? WORDS.pronouns[pronoun] : undefined;
  const node = draftNode(entry?.umr ?? pronoun, words);
  if (entry) composer.add(node, ':refer-person', entry.person);
  if (entry?.number) composer.add(node, ':refer-number', entry.number);
  if (entry && pronoun === 'they') node.options = ['person', 'thing'];
  if (isShared) composer.referents.set(pronoun, node);
  return node;
}
