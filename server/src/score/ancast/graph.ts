import type { Comparable, ComparableNode } from '../comparable';

/** A node as AnCast sees it. A constant is one too, with no sense and no relations. */
export interface Labelled {
  readonly lemma: string;
  readonly sense: number;
}

export interface AncastNode extends Labelled {
  readonly variable: string;
  readonly attributes: Map<string, string>;
  /** Its roles as they read from this node, so that an edge to it counts as an inverse. */
  readonly roles: Set<string>;
  /** The places of the nodes that its relations lead to, once inverses are turned round. */
  readonly arguments: Set<number>;
  readonly predicates: Set<number>;
}

/** The roles that hold between two ends, each a node's place or a constant. */
export interface Connection {
  readonly ends: readonly [number | string, number | string];
  readonly roles: Set<string>;
}

export interface AncastGraph {
  readonly nodes: readonly AncastNode[];
  /** By `keyOf` their ends. */
  readonly connections: ReadonlyMap<string, Connection>;
}

const OUTSIDE_VARIABLE = /^s\d+[a-z]+\d*$/;
const SENSE_WEIGHT = 0.1;

export function ancastGraph({ nodes: written }: Comparable): AncastGraph {
  const nodes = written.map(withoutRelations);
  const connections = new Map<string, Connection>();
  for (const { index, branches } of written) {
    for (const { role, target } of branches) {
      const end = typeof target === 'string' ? target : target.index;
      // A reference to another sentence is no part of this graph.
      if (typeof end === 'string' && OUTSIDE_VARIABLE.test(end)) continue;
      const isInverse = role === ':mod' || (role.endsWith('-of') && role !== ':mod-of');
      const ends = isInverse ? ([end, index] as const) : ([index, end] as const);
      const key = keyOf(ends);
      const connection = connections.get(key) ?? { ends, roles: new Set() };
      connections.set(key, connection);
      connection.roles.add(isInverse ? reverse(role) : role);

      nodes[index]!.roles.add(role);
      if (typeof end === 'number') {
        const [head, tail] = isInverse ? [end, index] : [index, end];
        nodes[end]!.roles.add(reverse(role));
        nodes[head]!.arguments.add(tail);
        nodes[tail]!.predicates.add(head);
      } else if (!isInverse) nodes[index]!.attributes.set(role, end);
    }
  }
  return { nodes, connections };
}

/** A quote tells the constant 3 from the node in that place. */
export function keyOf([head, tail]: readonly (number | string | undefined)[]): string {
  return `${typeof head === 'string' ? '"' : ''}${head}\n${typeof tail === 'string' ? '"' : ''}${tail}`;
}

/** One lemma that contains the other earns their share of letters, and another sense costs a tenth. */
export function likeness(a: Labelled, b: Labelled): number {
  const [short, long] = a.lemma.length < b.lemma.length ? [a.lemma, b.lemma] : [b.lemma, a.lemma];
  if (!long.includes(short)) return 0;
  return (short === long ? 1 : short.length / long.length) * (a.sense === b.sense ? 1 : 1 - SENSE_WEIGHT);
}

function withoutRelations({ variable, concept }: ComparableNode): AncastNode {
  const [, lemma = concept, sense = 0] = /^(.*?)-(\d\d)/.exec(concept) ?? [];
  return {
    variable,
    lemma,
    sense: Number(sense),
    attributes: new Map(),
    roles: new Set(),
    arguments: new Set(),
    predicates: new Set(),
  };
}

function reverse(role: string): string {
  return role.endsWith('-of') ? role.slice(0, -'-of'.length) : `${role}-of`;
}
