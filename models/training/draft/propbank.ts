// Usage: propbank.ts DATA dev|test
// Reads the verbs' senses and numbered arguments from the AMR drafts of EWT, and scores them against PropBank.
import { isCoordination } from '../../../server/src/graph/neighbours';
import type { Node } from '../../../server/src/graph/sentence';
import { linksAround } from '../../../server/src/graph/triples';
import { readPropBank } from '../data/propbank';
import { draftOf } from './drafts';
import { Tallies } from './tallies';

const [data = '', split] = process.argv.slice(2);
const NUMBERED = /^:?(ARG\d)$/;
const tallies = new Tallies();

for (const { words, propositions } of readPropBank(data, split === 'test' ? 'test' : 'dev')) {
  // AMR has no node for "be" or for a light verb.
  const verbs = propositions.filter(({ word, roleset }) => words[word]!.upos === 'VERB' && !/^be-|-LV$/.test(roleset));
  if (!verbs.length) continue;
  const { sentence, skeleton } = await draftOf(
    words.map(({ form }) => form),
    'amr',
  );
  const own = (node: Node): readonly number[] => skeleton?.alignment.get(node.variable) ?? [];
  const positionsOf = (node: Node): readonly number[] =>
    own(node).length && !isCoordination(node)
      ? own(node)
      : node.edges.flatMap(({ target }) => (target?.parent?.source === node ? positionsOf(target) : []));

  for (const { word, roleset, arguments: spans } of verbs) {
    const node = sentence.nodes.find((each) => own(each).includes(word));
    tallies.count('verbs', 'sense', Number(node?.concept === roleset));
    const gold = spans.filter(({ role }) => NUMBERED.test(role));
    const found = (node ? linksAround(node) : []).filter(({ head, role }) => head === node && NUMBERED.test(role));
    const matched = gold.filter(({ role, start, end }) =>
      found.some(
        (link) =>
          link.role === `:${role}` && link.tail && positionsOf(link.tail).some((at) => at >= start && at <= end),
      ),
    );
    tallies.match('verbs', 'arguments F1', { matched: matched.length, inA: gold.length, inB: found.length });
  }
}
tallies.print();
