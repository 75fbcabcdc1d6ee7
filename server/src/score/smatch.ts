import type { Node, Sentence } from '../graph/sentence';
import { baseRole, linkOf, type Triple } from '../graph/triples';
import { unquote } from '../syntax/print';
import { bestMapping, type MappingProblem } from './mapping';
import type { Tally } from './tally';

export interface GraphMatch extends Tally {
  /** The node of B that each node of A stands for. */
  readonly mapping: ReadonlyMap<Node, Node>;
  readonly onlyInA: readonly Triple[];
  readonly onlyInB: readonly Triple[];
}

/** A triple as Smatch compares it. `tail` is set between two nodes; otherwise the constant is part of the label. */
interface Fact {
  readonly head: number;
  readonly label: string;
  readonly tail: number | undefined;
  readonly triple: Triple;
}

/** Smatch (Cai and Knight 2013). Case and quotes do not count, `:mod` is the inverse of `:domain`, and the top is a triple. */
export function smatch(a: Sentence, b: Sentence, ignoredRoles: readonly string[] = []): GraphMatch {
  const factsA = factsOf(a, ignoredRoles);
  const factsB = factsOf(b, ignoredRoles);
  const columnOf = bestMapping(problemOf(a.nodes.length, b.nodes.length, factsA, factsB));

  const unmatched = new Map(factsB.map((fact) => [keyOf(fact.head, fact.label, fact.tail), fact.triple]));
  const onlyInA = factsA
    .filter(({ head, label, tail }) => !unmatched.delete(keyOf(columnOf[head], label, columnOf[tail ?? -1])))
    .map((fact) => fact.triple);
  const mapping = new Map<Node, Node>();
  columnOf.forEach((column, row) => column >= 0 && mapping.set(a.nodes[row]!, b.nodes[column]!));
  const matched = factsA.length - onlyInA.length;
  return { matched, inA: factsA.length, inB: factsB.length, mapping, onlyInA, onlyInB: [...unmatched.values()] };
}

function factsOf(sentence: Sentence, ignoredRoles: readonly string[]): Fact[] {
  const numbers = new Map(sentence.nodes.map((node, index) => [node, index]));
  const facts = new Map<string, Fact>();
  const add = (from: Node, label: string, to: Node | undefined, triple: Triple): void => {
    const [head, tail] = [numbers.get(from)!, to && numbers.get(to)];
    facts.set(keyOf(head, label, tail), { head, label, tail, triple });
  };
  const addConstant = (node: Node, role: string, value: string): void =>
    add(node, `${role} ${unquote(value)}`.toLowerCase(), undefined, [node.variable, role, value]);

  if (sentence.top) addConstant(sentence.top, ':top', 'top');
  for (const node of sentence.nodes) addConstant(node, ':instance', node.concept);
  for (const edge of sentence.edges) {
    if (ignoredRoles.includes(baseRole(edge.role))) continue;
    const { head, role, tail } = linkOf(edge);
    const triple: Triple = [head.variable, role, tail?.variable ?? ''];
    if (!tail) addConstant(head, role, edge.value ?? '');
    else if (tail === head) add(head, `${role.toLowerCase()} itself`, undefined, triple);
    else if (role === ':mod') add(tail, ':domain', head, triple);
    else add(head, role.toLowerCase(), tail, triple);
  }
  return [...facts.values()];
}

function problemOf(rows: number, columns: number, factsA: readonly Fact[], factsB: readonly Fact[]): MappingProblem {
  const byLabel = new Map<string, { facts: Fact[]; claimed: number }>();
  for (const fact of factsB) {
    if (!byLabel.has(fact.label)) byLabel.set(fact.label, { facts: [], claimed: 0 });
    byLabel.get(fact.label)!.facts.push(fact);
  }
  const alone = new Int32Array(rows * columns);
  const partners = new Array<number[] | undefined>(rows * columns);
  let bound = 0;
  for (const fact of factsA) {
    const alike = byLabel.get(fact.label);
    if (!alike) continue;
    if (alike.claimed++ < alike.facts.length) bound++;
    for (const other of alike.facts) {
      const heads = fact.head * columns + other.head;
      if (fact.tail === undefined) {
        alone[heads]!++;
      } else {
        const tails = fact.tail * columns + other.tail!;
        (partners[heads] ??= []).push(tails);
        (partners[tails] ??= []).push(heads);
      }
    }
  }
  return { rows, columns, alone, partners, bound };
}

function keyOf(head: number | undefined, label: string, tail: number | undefined): string {
  return `${head} ${tail} ${label}`;
}
