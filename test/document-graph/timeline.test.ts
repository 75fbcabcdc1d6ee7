import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Document } from '../../server/src/document/document';
import { sentencesRelatedTo } from '../../server/src/document/related-sentences';
import { contradictions, Timeline } from '../../server/src/document/timeline';
import { variableIndexOf } from '../../server/src/document/variable-index';
import { block } from '../support/server';

const VARIABLES = ['s1a', 's1b', 's1c', 's1d', 's1e'];
const variable = fc.constantFrom(...VARIABLES);
const triple = fc.tuple(variable, fc.constantFrom(':before', ':after', ':overlap', ':contained'), variable);

function isContradictory(triples: string[][]) {
  const graph = `(s1x / and ${VARIABLES.map((each, at) => `:op${at + 1} (${each} / event)`).join(' ')})`;
  const relations = `(s1s0 / sentence :temporal (${triples.map((each) => `(${each.join(' ')})`).join(' ')}))`;
  const document = new Document(block(1, 'a', graph, '', relations), 'umr');
  return contradictions(sentencesRelatedTo(document.blocks[0], variableIndexOf(document))).length > 0;
}

describe('the timeline', () => {
  it('allows just what the check finds no fault with, and lays it out so that each relation holds', () => {
    const property = fc.property(fc.array(triple, { maxLength: 12, size: 'max' }), (triples) => {
      const [timeline, kept] = [new Timeline(), []];
      for (const each of triples) {
        const isAllowed = timeline.allows(each);
        assert.equal(isAllowed, !isContradictory([...kept, each]));
        if (isAllowed && kept.push(each)) timeline.add(each);
      }
      const steps = timeline.steps();
      for (const [source, role, target] of kept) {
        const [a, b] = [steps.get(source), steps.get(target)];
        const holds = {
          ':before': b.last < a.first,
          ':after': a.last < b.first,
          ':overlap': a.first <= b.last && b.first <= a.last,
          ':contained': a.first <= b.first && b.last <= a.last,
        };
        assert.ok(holds[role], `${source} ${role} ${target}`);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
