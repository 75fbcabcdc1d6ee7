import fc from 'fast-check';
import assert from 'node:assert/strict';
import { bestMapping } from '../../server/src/score/mapping';
import { SEEDED } from '../support/graphs';

const SIZE = 6;
const node = fc.nat(SIZE - 1);
const edges = fc.uniqueArray(fc.tuple(node, fc.nat(1), node), { maxLength: 10, size: 'max', selector: String });
const graph = fc.record({ concepts: fc.array(fc.nat(3), { minLength: SIZE, maxLength: SIZE }), edges });
const cell = (row: number, column: number) => row * SIZE + column;

function* orders(items: number[]) {
  if (!items.length) yield [];
  for (const item of items) for (const rest of orders(items.filter((each) => each !== item))) yield [item, ...rest];
}

describe('the pairing of nodes', () => {
  const all = [...orders([...Array(SIZE).keys()])];

  it('matches as many triples as the best of all pairings, and of those has the most favourites', () => {
    const property = fc.property(
      graph,
      graph,
      fc.uniqueArray(fc.tuple(node, node), { selector: ([row]) => row }),
      (a, b, liked) => {
        const singles = a.concepts.flatMap((x, row) =>
          b.concepts.flatMap((y, column) => (x === y ? cell(row, column) : [])),
        );
        const couples = a.edges.flatMap(([head, role, tail]) =>
          b.edges
            .filter(([from, other, to]) => role === other && head !== tail && from !== to)
            .map(([from, , to]) => [cell(head, from), cell(tail, to)]),
        );
        const favourites = liked.map(([row, column]) => cell(row, column));
        const worthOf = (columnOf: ArrayLike<number>) => {
          const isTaken = (each: number) => columnOf[Math.floor(each / SIZE)] === each % SIZE;
          const triples = singles.filter(isTaken).length + couples.filter((both) => both.every(isTaken)).length;
          return 10 * triples + favourites.filter(isTaken).length;
        };

        const { columnOf, isBest } = bestMapping({
          rows: SIZE,
          columns: SIZE,
          singles,
          couples: couples.flat(),
          favourites,
        });
        const taken = columnOf.filter((column) => column >= 0);
        assert.deepEqual([isBest, new Set(taken).size], [true, taken.length]);
        assert.equal(worthOf(columnOf), Math.max(...all.map(worthOf)));
      },
    );
    fc.assert(property, SEEDED);
  });
});
