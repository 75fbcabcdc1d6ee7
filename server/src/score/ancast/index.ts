import { RELATION_LAYERS, type Comparable, type RelationLayer } from '../comparable';
import type { Layer, Measure } from '../measure';
import { countShared, type Tally } from '../tally';
import { pairNodes } from './anchors';
import { compareClosures, type NumberedRelation } from './closure';
import { ancastGraph, keyOf, likeness, type AncastGraph, type Labelled } from './graph';

/** One annotation's document relations so far. A node has the same number as its partner in the other. */
class DocumentGraph {
  readonly numbers = new Map<string, number>();
  /** The last relation that is written between two nodes is the one that counts. */
  readonly layers: Record<RelationLayer, Map<string, NumberedRelation>> = {
    modal: new Map(),
    temporal: new Map(),
    coreference: new Map(),
  };
}

/** AnCast++ (Sun and Xue 2025), with the default settings of its authors' `ancast`. */
export class Ancast implements Measure {
  private readonly sentences: Tally[] = [];
  private readonly documents = [new DocumentGraph(), new DocumentGraph()] as const;
  private nodeCount = 0;

  add(a: Comparable, b: Comparable): void {
    const [graphA, graphB] = [ancastGraph(a), ancastGraph(b)];
    const { source, syntax } = a.sentence;
    const pairs = pairNodes(graphA, graphB, source.slice(0, syntax.header.end).normalize().toLowerCase());
    this.sentences.push({ matched: credit(graphA, graphB, pairs), inA: sizeOf(graphA), inB: sizeOf(graphB) });

    const partnersIn = (own: Comparable, other: Comparable, places: Map<number, number>): Map<string, string> =>
      new Map(own.nodes.map(({ variable }, at) => [variable, other.nodes[places.get(at) ?? -1]?.variable ?? '']));
    const [inB, inA] = [partnersIn(a, b, pairs), partnersIn(b, a, new Map([...pairs].map(([x, y]) => [y, x])))];
    for (const layer of ['temporal', 'modal', 'coreference'] as const) {
      this.addRelations(a, layer, 0, inB);
      this.addRelations(b, layer, 1, inA);
    }
  }

  tallies(): Record<Layer, Tally[]> {
    const [modal, temporal, coreference] = RELATION_LAYERS.map((layer) => {
      const [a = [], b = []] = this.documents.map(({ layers }) => [...layers[layer].values()]);
      return [layer === 'modal' ? countShared(new Set(a.map(String)), new Set(b.map(String))) : compareClosures(a, b)];
    });
    return { sentence: this.sentences, modal: modal!, temporal: temporal!, coreference: coreference! };
  }

  private addRelations(
    { relations }: Comparable,
    layer: RelationLayer,
    side: 0 | 1,
    partners: Map<string, string>,
  ): void {
    const [own, other] = [this.documents[side], this.documents[1 - side]!];
    const numberOf = (name: string): number => {
      if (!own.numbers.has(name)) {
        // As in `ancast`, a keyword, or a node that no relation of its own sentence mentions, is paired by its name.
        const partner = partners.get(name) ?? name;
        if (partner) other.numbers.set(partner, this.nodeCount);
        own.numbers.set(name, this.nodeCount++);
      }
      return own.numbers.get(name)!;
    };
    for (const { triple } of relations.filter((relation) => relation.layer === layer)) {
      const [source, target] = [numberOf(triple[0]), numberOf(triple[2])];
      own.layers[layer].set(`${source} ${target}`, [source, triple[1], target]);
    }
  }
}

/** A relation that both graphs have earns the mean likeness of the concepts at its two ends. */
function credit(a: AncastGraph, b: AncastGraph, pairs: ReadonlyMap<number, number>): number {
  const labelOf = ({ nodes }: AncastGraph, end: number | string): Labelled =>
    typeof end === 'string' ? { lemma: end, sense: 0 } : nodes[end]!;
  let sum = 0;
  for (const { ends, roles } of a.connections.values()) {
    const twin = b.connections.get(keyOf(ends.map((end) => (typeof end === 'string' ? end : pairs.get(end)))));
    if (!twin) continue;
    const [head, tail] = ends.map((end, at) => likeness(labelOf(a, end), labelOf(b, twin.ends[at]!)));
    sum += ((head! + tail!) / 2) * countShared(roles, twin.roles).matched;
  }
  return sum;
}

function sizeOf({ connections }: AncastGraph): number {
  return [...connections.values()].reduce((count, { roles }) => count + roles.size, 0);
}
