import type { DraftBranch, DraftNode } from '../graph/draft';
import { stepsOf } from '../graph/paths';
import type { Node, Sentence } from '../graph/sentence';
import type { Variables } from '../rewrite/print-draft';
import { siteOf, type Proposal } from './proposal';

/** The choices of a draft, once its nodes have variables. */
export function proposalsOf(variables: Variables): Proposal[] {
  return [...variables].flatMap(([node, variable]) => [
    ...(node.choice ? [{ variable, ...node.choice }] : []),
    ...node.branches.flatMap((branch): Proposal[] => {
      if (!branch.choice) return [];
      const [written] = branch.choice.options;
      if (!written?.value.startsWith(':')) return [{ variable, attribute: branch.role, ...branch.choice }];
      const end = endOf(branch, stepsOf(written.value).roles.slice(1));
      return typeof end === 'object' ? [{ variable, target: variables.get(end), ...branch.choice }] : [];
    }),
  ]);
}

function endOf({ target }: DraftBranch, [role, ...rest]: readonly string[]): DraftNode | string | undefined {
  if (!role) return target;
  const next = typeof target === 'object' ? target.branches.find((branch) => branch.role === role) : undefined;
  return next && endOf(next, rest);
}

/** The other way round: a sentence's graph as a draft, with each proposal at its place. */
export function draftOf(
  sentence: Sentence,
  proposals: readonly Proposal[],
  wordsOf: (node: Node) => readonly number[],
): DraftNode {
  const choices = new Map(
    proposals.flatMap((proposal) => {
      const site = siteOf(sentence, proposal, proposal.options[0]!.value);
      const { options, reason, needsReview } = proposal;
      return site ? [[site.edges[0] ?? site.node, { options, reason, needsReview }] as const] : [];
    }),
  );
  const drafts = new Map(
    sentence.nodes.map((node): [Node, DraftNode] => [
      node,
      { concept: node.concept, words: wordsOf(node), branches: [], choice: choices.get(node) },
    ]),
  );
  for (const edge of sentence.edges) {
    const target = edge.target ? drafts.get(edge.target)! : edge.value!;
    drafts.get(edge.source)!.branches.push({ role: edge.role, target, choice: choices.get(edge) });
  }
  return drafts.get(sentence.top!)!;
}
