import { edgeOf } from '../../graph/nodes';
import type { Check, Related } from '../check';
import { withRelations } from '../examples';
import { targetSpan } from '../places';
import { isIdentity, spanOfTie, type Member } from '../threads';
import { Clusters } from './clusters';

const cities = (wiki: string): string =>
  withRelations(
    `(s1a / and :op1 (s1c / city :wiki "Q585") :op2 (s1t / town :wiki "${wiki}"))`,
    ':coref ((s1c :same-entity s1t))',
  );

export const corefWikiMismatch: Check = {
  code: 'coref-wiki-mismatch',
  summary: 'Mentions of one entity have different :wiki links.',
  reason: 'One of the links is wrong, or the mentions are not of the same entity.',
  level: 'warning',
  strictLevel: 'error',
  dialect: 'umr',
  example: { wrong: cities('Q1754'), right: cities('Q585') },
  inThread(thread, reportIn) {
    const clusters = new Clusters(thread);
    const isLink = (member: Member): boolean =>
      wikiOf(member) !== undefined && (thread.strict || wikiOf(member) !== '-');
    const linked = new Map(thread.members.filter(isLink).map((member) => [member.id, member]));
    for (const tie of linked.size > 1 ? thread.ties.filter(isIdentity) : []) {
      const [first, second] = [tie.source, tie.target].map((end) => linked.get(clusters.find(end)));
      clusters.join(tie);
      if (first ?? second) linked.set(clusters.find(tie.source), (first ?? second)!);
      if (!first || !second || wikiOf(first) === wikiOf(second)) continue;
      const message = `This makes ${first.name} (:wiki ${wikiOf(first)}) the same as ${second.name} (:wiki ${wikiOf(second)}).`;
      reportIn(tie.block)(spanOfTie(tie), message, { related: [first, second].map(placeOfLink) });
    }
  },
};

function wikiOf({ definition }: Member): string | undefined {
  return definition?.node.wiki;
}

function placeOfLink({ definition, name }: Member): Related {
  const { block, node } = definition!;
  return {
    block,
    span: targetSpan(edgeOf(block.sentence.variables.get(node.variable)!, ':wiki')!),
    message: `The link of ${name}`,
  };
}
