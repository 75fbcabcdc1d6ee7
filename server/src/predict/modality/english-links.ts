import { roleOn, strengthOf, UNSPECIFIED, type Footing, type ModalJudge } from '../../graph/modality';
import type { Node } from '../../graph/sentence';
import { MODAL_WORDS, MODALS } from '../../language/english/modality';
import { isEvent } from '../discourse/mentions';
import type { Grammar } from '../grammar';
import { governorOf } from './governor';
import { modalityOf } from './stance';
import { isNegative } from './strengths';

/** What the English lexicon knows of speech and modal predicates, for graphs that do not mark them. */
export function englishGovernors(grammar: Grammar): Omit<ModalJudge, 'settle'> {
  return {
    speechOf(node) {
      const governor = governorOf(node, grammar);
      return governor?.kind === 'speech' ? governor.node : undefined;
    },
    predicateOf(node) {
      const governor = isEvent(node) && !strengthOf(node) ? governorOf(node, grammar) : undefined;
      return governor?.kind === 'predicate' && governor.class && isEvent(governor.node) ? governor.node : undefined;
    },
  };
}

/** The role of an English event's modal relation. Any after the first are for review. */
export function englishStrengths(
  node: Node,
  footing: Footing,
  grammar: Grammar,
): { roles: string[]; reason?: string | undefined } {
  const given = strengthOf(node);
  if (given) return { roles: [roleOn(footing, given)] };
  const { strength } = modalityOf(node, grammar);
  const governor = governorOf(node, grammar);
  if (!strength) {
    const imparted = governor?.kind === 'predicate' ? governor.class?.plain : undefined;
    return { roles: [imparted ? `:${imparted}` : footing.kind === 'governed' ? UNSPECIFIED : ':neutral-affirmative'] };
  }
  const values = strength.options.slice(0, strength.needsReview ? undefined : 1).map(({ value }) => value);
  const isPlain = governor?.kind !== 'modal' && /^full-/.test(values[0]!);
  const byAuxiliary = isPlain ? auxiliaryStrengths(node, isNegative(values[0] as 'full-negative'), grammar) : undefined;
  return {
    roles: [...new Set((byAuxiliary ?? values).map((value) => roleOn(footing, `:${value}`)))],
    reason: strength.reason,
  };
}

/** A UMR graph has no node for "may" or "must", so where it has no strength either, only the words can tell. */
function auxiliaryStrengths(node: Node, isDenied: boolean, grammar: Grammar): readonly string[] | undefined {
  const auxiliary = grammar.dependentsOf(grammar.predicateOf(node), 'aux').find(({ xpos }) => xpos === 'MD');
  const word = MODAL_WORDS.get(auxiliary?.lemma.toLowerCase() ?? '');
  const modal = word && MODALS.get(word.concept);
  return modal && (!isDenied ? modal.plain : word.takesNegation ? modal.negatedModal : modal.negatedEvent);
}
