import { BeyondLimit } from '../measure';
import type { Tally } from '../tally';

/** A document relation between two numbered nodes. */
export type NumberedRelation = readonly [source: number, role: string, target: number];

const STEPS = ['later', 'part', 'whole', 'same entity', 'same event', 'overlap', 'depends'] as const;
type Step = (typeof STEPS)[number];
type Steps = Map<number, [next: number, step: Step][]>;

/** Where each relation leads: from its source to its target, and back. */
const READINGS: Readonly<Record<string, readonly [forward: Step | undefined, backward?: Step]>> = {
  ':after': ['later'],
  ':before': [undefined, 'later'],
  ':contained': ['whole', 'part'],
  ':includes': ['whole', 'part'],
  ':depends-on': ['depends'],
  ':overlap': ['overlap'],
  ':same-entity': ['same entity', 'same entity'],
  ':same-event': [undefined, 'same event'],
  ':subset-of': ['whole', 'part'],
};

/** As many as a chain of 3,000 mentions implies. */
const MOST_FACTS = 5_000_000;
const MOST_NODES = 2 ** 24;

/** What a group of connected nodes says, with all that follows from it. */
interface Cluster {
  readonly size: number;
  readonly facts: Set<number>;
}

/** Each cluster earns the share of its facts that the other side has too, weighted by its number of nodes. */
export function compareClosures(a: readonly NumberedRelation[], b: readonly NumberedRelation[]): Tally {
  const [ofA, ofB] = [clustersOf(a), clustersOf(b)];
  const credit = (own: Cluster[], others: Cluster[]): number => {
    const known = new Set(others.flatMap(({ facts }) => [...facts]));
    const shareOf = ({ facts }: Cluster): number => [...facts].filter((fact) => known.has(fact)).length / facts.size;
    return own.reduce((sum, cluster) => sum + cluster.size * (shareOf(cluster) || 0), 0);
  };
  const count = (clusters: Cluster[]): number => clusters.reduce((sum, { size }) => sum + size, 0);
  return { matched: credit(ofA, ofB), matchedInB: credit(ofB, ofA), inA: count(ofA), inB: count(ofB) };
}

function clustersOf(relations: readonly NumberedRelation[]): Cluster[] {
  const steps: Steps = new Map();
  const neighbours = new Map<number, number[]>();
  for (const [first, role, second] of relations) {
    const [forward, backward] = READINGS[role] ?? [];
    if (!forward && !backward) continue;
    const [source, target] = forward === 'overlap' && second < first ? [second, first] : [first, second];
    if (forward) append(steps, source, [target, forward]);
    if (backward) append(steps, target, [source, backward]);
    append(neighbours, source, target);
    append(neighbours, target, source);
  }

  const clusters: Cluster[] = [];
  let factCount = 0;
  for (const start of neighbours.keys()) {
    const members = new Set([start]);
    const facts = new Set<number>();
    for (const member of members) {
      for (const neighbour of neighbours.get(member)!) members.add(neighbour);
      neighbours.delete(member);
      addFactsFrom(member, steps, facts);
      if (factCount + facts.size > MOST_FACTS) throw new BeyondLimit('a chain of relations has thousands of nodes');
    }
    factCount += facts.size;
    clusters.push({ size: members.size, facts });
  }
  return clusters;
}

function addFactsFrom(start: number, steps: Steps, facts: Set<number>): void {
  const visited = new Set<number>();
  const agenda: [node: number, reachedBy?: Step][] = [[start]];
  while (agenda.length) {
    const [node, reachedBy] = agenda.pop()!;
    visited.add(node);
    for (const [next, step] of steps.get(node) ?? []) {
      const relation = reachedBy ? compose(reachedBy, step) : step;
      if (!relation || (next === start && isIdentity(relation))) continue;
      facts.add(factOf(start, relation, next));
      if (!visited.has(next)) agenda.push([next, relation]);
    }
  }
}

/** What two steps in a row imply, if anything. */
function compose(first: Step, second: Step): Step | undefined {
  const isInclusion = (step: Step): boolean => step === 'part' || step === 'whole';
  if (isIdentity(first)) return isIdentity(second) ? first : isInclusion(second) ? second : undefined;
  if (isInclusion(first) && (second === first || isIdentity(second))) return first;
  const isLater = first === 'later' ? second === 'later' || second === 'part' : first === 'whole' && second === 'later';
  return isLater ? 'later' : undefined;
}

function isIdentity(step: Step): boolean {
  return step === 'same entity' || step === 'same event';
}

/** One number for a fact, from whichever end it is seen. */
function factOf(from: number, step: Step, to: number): number {
  if (step === 'whole') return factOf(to, 'part', from);
  if (to < from && (isIdentity(step) || step === 'overlap')) return factOf(to, step, from);
  return (from * MOST_NODES + to) * STEPS.length + STEPS.indexOf(step);
}

function append<Item>(lists: Map<number, Item[]>, key: number, item: Item): void {
  if (lists.has(key)) lists.get(key)!.push(item);
  else lists.set(key, [item]);
}
