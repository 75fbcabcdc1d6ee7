import type { Range } from '../../document/document';
import { defines } from '../../graph/nodes';
import type { Node, Sentence } from '../../graph/sentence';
import type { Span } from '../../text/span';
import { headOf } from '../cursor';
import { wordsOf } from '../labels';
import { rivals } from './rivals';
import { unsharedOf, type Side } from './side';

/** A node with its partner, or, without any node, the document graph. */
export interface Row {
  readonly nodes: readonly (ShownNode | undefined)[];
  readonly places: Places;
  readonly differences: readonly Difference[];
}

export interface ShownNode {
  readonly depth: number;
  readonly role: string;
  readonly variable: string;
  readonly concept: string;
  readonly words: string;
  /** Its attributes and references, as they are written. */
  readonly rest: string;
}

export interface Difference {
  /** What each side says, if it says anything. */
  readonly texts: readonly (string | undefined)[];
  readonly places: Places;
}

/** Where it stands in each file, or would stand. Nothing in a file that lacks the sentence. */
type Places = readonly (Range | undefined)[];
type Both<T> = readonly [T, T];
type Partners = ReadonlyMap<Node, Node>;

/** @param numbers The places of the paired nodes in their sentences. */
export function pairedRows(sides: Both<Side>, numbers: readonly Both<number>[]): Row[] {
  const [a, b] = sides.map(({ block }) => block?.sentence.nodes ?? []) as [Node[], Node[]];
  const partners: Partners = new Map(numbers.flatMap(([x, y]) => [[a[x]!, b[y]!] as const, [b[y]!, a[x]!] as const]));
  const namesInB = new Map(a.map((node) => [node.variable, partners.get(node)?.variable]));
  const differences = rivals(unsharedOf(sides[0]), unsharedOf(sides[1]), namesInB);

  const placesOf = (spans: readonly (Span | undefined)[]): Places =>
    sides.map(({ document, block }, side) => block && document.rangeOf(block, spans[side] ?? { start: 0, end: 0 }));
  const row = (nodes: Both<Node | undefined>, spans: readonly (Span | undefined)[]): Row => ({
    nodes: nodes.map((node, side) => node && shownNode(sides[side]!.block!.sentence, node)),
    places: placesOf(spans),
    differences: differences
      .filter(([x, y]) => {
        const { node } = (x ?? y)!;
        return node ? nodes.includes(node) : !nodes.some(Boolean);
      })
      .map((pair) => ({
        texts: pair.map((each) => each?.text),
        places: placesOf(pair.map((each, side) => each?.span ?? spans[side])),
      })),
  });

  const graph = inStep(a, b, partners).map((nodes) => {
    const nearest = nodes.map((node, side) => node ?? nearestPartner(nodes[1 - side], partners));
    return row(
      nodes,
      nearest.map((node) => node && headOf(node)),
    );
  });
  const headings = sides.map(({ block }) => block?.sentence.syntax.sections.document?.heading);
  const relations = row([undefined, undefined], headings);
  return relations.differences.length ? [...graph, relations] : graph;
}

/** In A's order. A node that only B has follows the one that it follows in B. */
function inStep(a: readonly Node[], b: readonly Node[], partners: Partners): Both<Node | undefined>[] {
  const rows = a.map((node): Both<Node | undefined> => [node, partners.get(node)]);
  b.forEach((node, at) => {
    if (!partners.has(node)) rows.splice(at && rows.findIndex((row) => row[1] === b[at - 1]) + 1, 0, [undefined, node]);
  });
  return rows;
}

function nearestPartner(node: Node | undefined, partners: Partners): Node | undefined {
  return node && (partners.get(node) ?? nearestPartner(node.parent?.source, partners));
}

function shownNode(sentence: Sentence, node: Node): ShownNode {
  const { variable, concept, parent, edges } = node;
  const rest = edges.flatMap((edge) => (defines(edge) ? [] : [edge.role, edge.value ?? edge.target?.variable]));
  return {
    depth: depthOf(node),
    role: parent?.role ?? '',
    variable,
    concept,
    words: wordsOf(sentence, node),
    rest: rest.join(' '),
  };
}

function depthOf({ parent }: Node): number {
  return parent ? depthOf(parent.source) + 1 : 0;
}
