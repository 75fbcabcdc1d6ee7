import fc from 'fast-check';
import assert from 'node:assert/strict';
import { Sentence } from '../../server/src/graph/sentence';
import { baseRole, triplesOf } from '../../server/src/graph/triples';
import { deleteBranch } from '../../server/src/rewrite/delete';
import * as move from '../../server/src/rewrite/move';
import { costOfDereifying, dereify, reify } from '../../server/src/rewrite/reify';
import { wrapNode } from '../../server/src/rewrite/wrap';
import { applyEdits, composeEdits } from '../../server/src/text/edits';
import { SEEDED, sentenceText } from '../support/graphs';

const facts = (sentence: Sentence) =>
  triplesOf(sentence)
    .map(([from, role, to]) => (role === ':domain' ? `${to} :mod ${from}` : `${from} ${role} ${to}`))
    .sort();
const comments = (sentence: Sentence) => sentence.syntax.comments.map((comment) => comment.text).sort();
const minus = (a: string[], b: string[]) => a.filter((item) => !b.includes(item));
const reified = (role: string) => ({ role, concept: 'have-it-91', headArgument: ':ARG1', tailArgument: ':ARG2' });

/** Applies the edits, and checks what every rearrangement must keep. */
function after(before: Sentence, edits) {
  const result = new Sentence(applyEdits(before.source, edits), before.dialect);
  assert.deepEqual(result.syntax.problems, [], result.source);
  assert.equal(result.variables.size, result.nodes.length);
  assert.deepEqual(
    result.edges.filter(({ value }) => value && value !== '-'),
    [],
  );
  assert.equal(/(?<!\r)\n/.test(result.source), !before.source.includes('\r'), 'line ends stay');
  if (before.dialect === 'umr') {
    assert.deepEqual([...result.alignments.keys()].sort(), [...result.variables.keys()].sort());
    assert.ok(result.relations.every(({ target }) => result.variables.has(target)));
  }
  return result;
}

for (const dialect of ['amr', 'umr'] as const) {
  const holds = (check) => () =>
    fc.assert(
      fc.property(sentenceText(dialect), fc.nat(), fc.nat(), (text, first, second) => {
        const sentence = new Sentence(text, dialect);
        check(sentence, sentence.edges[first % sentence.edges.length], sentence.nodes[second % sentence.nodes.length]);
      }),
      SEEDED,
    );
  const keepsEverything = (sentence: Sentence, edits) => {
    const result = after(sentence, edits);
    assert.deepEqual(facts(result), facts(sentence));
    assert.deepEqual(comments(result), comments(sentence));
    return result;
  };

  describe(`rearranging ${dialect}`, () => {
    it(
      'makes any node the top, with the same triples',
      holds((sentence, _, node) => {
        assert.equal(keepsEverything(sentence, move.makeTop(sentence, node)).top.variable, node.variable);
      }),
    );

    it(
      'inverts an edge, with the same triples',
      holds((sentence, edge) => {
        fc.pre(edge.target !== undefined);
        const result = keepsEverything(sentence, move.invertEdge(sentence, edge));
        assert.ok(
          result.variables
            .get(edge.target.variable)
            .edges.some((each) => each.target?.variable === edge.source.variable),
        );
      }),
    );

    it(
      'swaps a definition with a reference, with the same triples',
      holds((sentence) => {
        const reference = sentence.edges.find(move.canDefineAt);
        fc.pre(reference !== undefined);
        const result = keepsEverything(sentence, move.defineAt(sentence, reference));
        assert.equal(result.variables.get(reference.target.variable).parent.role, reference.role);
      }),
    );

    it(
      'defines every node at its first mention',
      holds((sentence) => {
        assert.equal(move.firstEarlyReference(keepsEverything(sentence, move.defineBeforeUse(sentence))), undefined);
      }),
    );

    it(
      'moves a branch, changing one triple',
      holds((sentence, edge, node) => {
        fc.pre(move.canMove(edge, node));
        const result = after(sentence, move.moveBranch(sentence, edge, node));
        assert.equal(facts(result).length, facts(sentence).length);
        assert.ok(minus(facts(result), facts(sentence)).length <= 1);
        const moved = result.variables.get(node.variable).edges.at(-1);
        assert.deepEqual([moved.role, moved.target?.variable], [edge.role, edge.target?.variable]);
        assert.deepEqual(comments(result), comments(sentence));
      }),
    );

    it(
      'deletes a branch, keeping the nodes that others refer to',
      holds((sentence, edge) => {
        const result = after(sentence, deleteBranch(sentence, edge));
        assert.deepEqual(minus(facts(result), facts(sentence)), []);
        for (const node of result.nodes) {
          const before = sentence.variables.get(node.variable);
          assert.equal(node.edges.length, before.edges.length - (before === edge.source ? 1 : 0));
        }
      }),
    );

    it(
      'gets the same triples back from reifying and de-reifying',
      holds((sentence, edge) => {
        const form = reified(baseRole(edge.role));
        let result = after(sentence, reify(sentence, edge, form));
        const find = () => result.nodes.find((node) => node.concept === form.concept);
        assert.equal(facts(result).length, facts(sentence).length + 2);
        if (edge.role === ':manner') result = after(result, move.makeTop(result, find()));
        fc.pre(!sentence.syntax.comments.length);
        assert.deepEqual(costOfDereifying(result, find(), form), []);
        assert.deepEqual(facts(after(result, dereify(result, find(), form))), facts(sentence));
      }),
    );

    it(
      'wraps a node in a new one',
      holds((sentence, _, node) => {
        const result = after(sentence, wrapNode(sentence, node, 'and', ':op1'));
        const { parent } = result.variables.get(node.variable);
        assert.deepEqual(
          [parent.source.concept, parent.role, parent.source.parent?.role],
          ['and', ':op1', node.parent?.role],
        );
        assert.equal(facts(result).length, facts(sentence).length + 2);
      }),
    );
  });
}

describe('composing edits', () => {
  const editsFor = (text: string, cuts: [number, number, string][]) => {
    const points = cuts.flatMap(([a, b]) => [a % (text.length + 1), b % (text.length + 1)]).sort((a, b) => a - b);
    return cuts.map(([, , insert], at) => ({ start: points[2 * at], end: points[2 * at + 1], text: insert }));
  };
  it('has the effect of applying them in turn', () => {
    const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.string({ maxLength: 3 })), { maxLength: 4 });
    fc.assert(
      fc.property(fc.string(), cuts, cuts, (text, firstCuts, secondCuts) => {
        const first = editsFor(text, firstCuts);
        const between = applyEdits(text, first);
        const second = editsFor(between, secondCuts);
        assert.equal(applyEdits(text, composeEdits(text, first, second)), applyEdits(between, second));
      }),
      { ...SEEDED, numRuns: 2000 },
    );
  });
});
