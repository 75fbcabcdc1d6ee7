import assert from 'node:assert/strict';
import fc from 'fast-check';
import { tokenize } from '../../server/src/syntax/lexer';
import { parserOf } from '../../server/src/syntax/parser';
import { Scanner } from '../../server/src/syntax/scanner';
import { fragments, FUZZ } from '../support/fuzz';

const GRAPH =
  '(s1m / mail-01~e.1 :ARG0~e.2 (s1r / #Rcp :quant 2.5) :name (s1n / name :op1 "Port (Elm)" :op2 "Bay"~e.4,5) :ARG1 s1r :polarity -)';
const RELATIONS = '(s1s0 / sentence :temporal ((s1m :before s2x)\n  (author :after s1m)) :coref ())';

describe('the scanner for sound graphs', function () {
  this.timeout(0);

  for (const [kind, sample, scan, parse] of [
    ['graph', GRAPH, (scanner) => scanner.node(), (parser) => parser.graph()],
    [
      'document graph',
      RELATIONS,
      (scanner) => scanner.document(),
      (parser) => (({ tree, rest }) => [tree, ...rest])(parser.document()),
    ],
  ]) {
    it(`gives the parser's tree of a ${kind}, or nothing`, () => {
      const agrees = (text) => {
        const whole = { start: 0, end: text.length };
        const scanner = new Scanner(text, whole);
        const tree = scan(scanner);
        if (!tree || !scanner.isAtEnd) return false;
        const comments = [];
        const parser = parserOf(tokenize(text, whole, comments));
        assert.deepEqual([[tree], [], []], [parse(parser), parser.oddities, comments]);
        return true;
      };
      assert.ok(agrees(sample));
      fc.assert(
        fc.property(fc.nat(sample.length), fc.nat(2), fragments, (at, length, piece) => {
          agrees(sample.slice(0, at) + piece + sample.slice(at + length));
        }),
        { ...FUZZ, numRuns: Math.max(FUZZ.numRuns, 2000) },
      );
    });
  }
});
