import { RELATION_LAYERS, type Comparable, type ComparableNode, type RelationLayer } from './comparable';
import { BeyondLimit, type Layer, type Measure } from './measure';
import { countShared, type Tally } from './tally';

/** A hundred nodes on each side that cannot be told apart. Choosing among them takes cubic time. */
const MOST_CANDIDATES = 10_000;

/** For each node of either sentence, the nodes of the other that it may stand for. */
type Candidates = Map<ComparableNode, Set<ComparableNode>>;

/** juːmæʧ, the score of ÚFAL's compare_umr.pl: nodes are paired by their words, and then their triples are counted. */
export class Jumatch implements Measure {
  private readonly counts: Record<Layer, Tally[]> = { sentence: [], modal: [], temporal: [], coreference: [] };
  /** The variable of B that each variable of A so far is paired with; empty if there is none. */
  private readonly namesInB = new Map<string, string>();

  add(a: Comparable, b: Comparable): void {
    const partners = pairNodes(a, b);
    let matched = 0;
    for (const node of a.nodes) {
      const [partner] = partners.get(node)!;
      if (partner) matched += sharedTriples(node, partner, partners);
      this.namesInB.set(node.variable, partner?.variable ?? '');
    }
    this.counts.sentence.push({ matched, inA: countTriples(a), inB: countTriples(b) });

    const inB = (name: string): string => (this.namesInB.get(name) ?? name) || `A's ${name}`;
    for (const layer of RELATION_LAYERS) {
      this.counts[layer].push(countShared(relationsOf(a, layer, inB), relationsOf(b, layer, String)));
    }
  }

  tallies(): Record<Layer, Tally[]> {
    return this.counts;
  }
}

function countTriples({ nodes }: Comparable): number {
  return nodes.reduce((count, node) => count + 1 + node.branches.length, 0);
}

function relationsOf({ relations }: Comparable, layer: RelationLayer, rename: (name: string) => string): Set<string> {
  const own = relations.filter((relation) => relation.layer === layer);
  return new Set(own.map(({ triple: [source, role, target] }) => `${rename(source)} ${role} ${rename(target)}`));
}

/** Settles the best of the contested pairs, again and again, until no node has two candidates. */
function pairNodes(a: Comparable, b: Comparable): Candidates {
  const candidates = candidatesOf(a, b);
  const lettersOf = (node: ComparableNode): number => {
    const { words } = (a.nodes[node.index] === node ? a : b).sentence;
    return [...node.words.map((word) => words[word]).join(' ')].length;
  };
  const facts = new Map(
    [...candidates.keys()].map((node) => [node, { label: labelOf(node), letters: lettersOf(node) }]),
  );

  for (;;) {
    let best: { pair: [ComparableNode, ComparableNode]; merits: number[]; names: string } | undefined;
    for (const [node, others] of candidates) {
      if (others.size < 2) continue;
      for (const other of others) {
        const [own, its] = [facts.get(node)!, facts.get(other)!];
        const merits = [
          Number(own.label === its.label),
          sharedTriples(node, other, candidates),
          sharedRoles(node, other),
          own.letters + its.letters,
          Number(node.variable === other.variable),
        ];
        const names = node.variable + other.variable;
        const lead = merits.map((merit, at) => merit - (best?.merits[at] ?? -1)).find(Boolean) ?? 0;
        if (lead > 0 || (lead === 0 && names < best!.names)) best = { pair: [node, other], merits, names };
      }
    }
    if (!best) return candidates;
    for (const [node, partner] of [best.pair, best.pair.toReversed()] as const) {
      for (const rival of candidates.get(node)!) if (rival !== partner) candidates.get(rival)!.delete(node);
      candidates.set(node, new Set([partner]));
    }
  }
}

/** Aligned nodes may pair if they share a word, and unaligned ones if they have the same concept. */
function candidatesOf(a: Comparable, b: Comparable): Candidates {
  const keysOf = (node: ComparableNode): readonly (number | string)[] =>
    node.words.length ? node.words : [labelOf(node)];
  const byKey = new Map<number | string, ComparableNode[]>();
  for (const node of b.nodes) for (const key of keysOf(node)) byKey.set(key, [...(byKey.get(key) ?? []), node]);

  const candidates: Candidates = new Map([...a.nodes, ...b.nodes].map((node) => [node, new Set()]));
  let count = 0;
  for (const node of a.nodes) {
    const others = new Set(keysOf(node).flatMap((key) => byKey.get(key) ?? []));
    candidates.set(node, others);
    for (const other of others) candidates.get(other)!.add(node);
    count += others.size;
  }
  if (count > MOST_CANDIDATES) throw new BeyondLimit('a sentence has over a hundred nodes that are alike');
  return candidates;
}

/** The concept, and for a name also its words. */
function labelOf({ concept, branches }: ComparableNode): string {
  if (concept !== 'name') return concept;
  const parts = branches.filter(({ role }) => /^:op\d+$/.test(role)).sort((x, y) => (x.role < y.role ? -1 : 1));
  return `name ${parts.map(({ target }) => (typeof target === 'string' ? target : target.variable)).join(' ')}`;
}

function sharedTriples(node: ComparableNode, other: ComparableNode, candidates: Candidates): number {
  const unused = new Set(other.branches);
  let count = Number(node.concept === other.concept);
  for (const { role, target } of node.branches) {
    for (const counterpart of typeof target === 'string' ? [target] : candidates.get(target)!) {
      const twin = other.branches.find((each) => each.role === role && each.target === counterpart && unused.has(each));
      if (twin && unused.delete(twin)) count++;
    }
  }
  return count;
}

function sharedRoles(node: ComparableNode, other: ComparableNode): number {
  const unused = other.branches.map(({ role }) => role);
  return node.branches.filter(({ role }) => unused.includes(role) && unused.splice(unused.indexOf(role), 1)).length;
}
