import { lemmaOf } from '../../../server/src/graph/nodes';
import type { Node, Sentence } from '../../../server/src/graph/sentence';
import { baseRole } from '../../../server/src/graph/triples';
import {
  edgeDecision,
  findDecisions,
  nodeDecision,
  type RoleDecision,
} from '../../../server/src/predict/split-roles/decisions';
import type { Split } from '../../../server/src/predict/split-roles/split-roles-schema';
import { SPLITS } from '../../../server/src/predict/split-roles/splits';
import type { ParallelText } from '../data/graphs';
import type { Example, Origin } from './example';

const FLAGGED = SPLITS.filter((split) => split.flagged);

/** Each UMR role of a sentence that answers a split, with the decision that it answers. */
export function answersIn(sentence: Sentence, origin: Origin): Example[] {
  return FLAGGED.flatMap((split) =>
    split.candidates.flatMap(({ role, reification }) => {
      const edges = sentence.edges.filter((edge) => baseRole(edge.role) === role);
      const nodes = sentence.nodes.filter((node) => node.concept === reification);
      const decisions = [
        ...edges.map((edge) => edgeDecision(sentence, edge, split)),
        ...nodes.map((node) => nodeDecision(sentence, node, split)),
      ];
      return decisions.map((decision) => ({ origin, decision, label: role }));
    }),
  );
}

/** The answers whose AMR role can be told without the AMR. */
export function recoverableAnswersIn(sentence: Sentence, origin: Origin): Example[] {
  return answersIn(sentence, origin).filter(({ decision, label }) => {
    if (label === ':material') return decision.split.amrRole === (saysFrom(decision) ? ':source' : ':consist-of');
    // In the release nearly every :part was :part in AMR too, and a few :group edges point from member to group.
    if (label === ':part') return origin !== 'release';
    return label !== ':group' || decision.tail?.concept !== 'group';
  });
}

/**
 * The UMR team's choices outside The Little Prince. Each pair of concepts counts once for a role: some documents
 * repeat others, and the Minecraft dialogues put a thing in a space hundreds of times.
 */
export function releaseExamples(sentences: readonly Sentence[]): Example[] {
  const examples = sentences.flatMap((sentence) => recoverableAnswersIn(sentence, 'release'));
  const keyOf = ({ decision: { head, tail }, label }: Example): string => [head?.concept, tail?.concept, label].join();
  return [...new Map(examples.map((example) => [keyOf(example), example])).values()];
}

/** The decisions in the AMR of The Little Prince, each with the role that the UMR team gave it. */
export function littlePrinceExamples(chapter: ParallelText): Example[] {
  return chapter.amr.flatMap((amr, at) => {
    const answers = answersIn(chapter.annotations[0]![at]!, 'little-prince');
    return findDecisions(amr).flatMap((decision): Example[] => {
      const label = counterpart(decision, answers)?.label;
      return label ? [{ origin: 'little-prince', decision, label }] : [];
    });
  });
}

/** The answer of the same split that shares most ends with the decision. */
function counterpart(decision: RoleDecision, answers: readonly Example[]): Example | undefined {
  const same = (a: Node | undefined, b: Node | undefined): number =>
    Number(lemmaOf(a?.concept ?? '') === lemmaOf(b?.concept ?? ''));
  const shared = ({ decision: other }: Example): number =>
    same(decision.head, other.head) + same(decision.tail, other.tail);
  const needed = (answer: Example): number => (answer.label === ':part' ? 2 : isCause(decision.split) ? 0 : 1);
  return answers
    .filter((answer) => answer.decision.split === decision.split && shared(answer) >= needed(answer))
    .sort((a, b) => shared(b) - shared(a))[0];
}

function isCause(split: Split): boolean {
  return split.amrRole === ':cause';
}

function saysFrom({ sentence, tail }: RoleDecision): boolean {
  const word = lemmaOf(tail?.concept ?? '').replace(/\W/g, '.');
  return new RegExp(String.raw`\bfrom (?:\w+ )?${word}`).test(sentence.text ?? '');
}
