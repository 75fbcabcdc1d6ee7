import { edgeOf } from '../../graph/nodes';
import type { Check, Related } from '../check';
import { withRelations } from '../examples';
import { targetSpan } from '../places';
import { isIdentity, spanOfRelation, type Endpoint } from '../../document/related-sentences';
import { Chains } from '../../document/chains';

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
  inRelatedSentences({ sentences, strict }, reportIn) {
    const chains = new Chains(sentences);
    const isLink = (endpoint: Endpoint): boolean =>
      wikiOf(endpoint) !== undefined && (strict || wikiOf(endpoint) !== '-');
    const linked = new Map(sentences.endpoints.filter(isLink).map((endpoint) => [endpoint.id, endpoint]));
    for (const relation of linked.size > 1 ? sentences.relations.filter(isIdentity) : []) {
      const [first, second] = [relation.source, relation.target].map((end) => linked.get(chains.find(end)));
      chains.join(relation);
      if (first ?? second) linked.set(chains.find(relation.source), (first ?? second)!);
      if (!first || !second || wikiOf(first) === wikiOf(second)) continue;
      const message = `This makes ${first.name} (:wiki ${wikiOf(first)}) the same as ${second.name} (:wiki ${wikiOf(second)}).`;
      reportIn(relation.block)(spanOfRelation(relation), message, { related: [first, second].map(placeOfLink) });
    }
  },
};

function wikiOf({ definition }: Endpoint): string | undefined {
  return definition?.node.wiki;
}

function placeOfLink({ definition, name }: Endpoint): Related {
  const { block, node } = definition!;
  return {
    block,
    span: targetSpan(edgeOf(block.sentence.variables.get(node.variable)!, ':wiki')!),
    message: `The link of ${name}`,
  };
}
