import { alignedWords } from '../graph/nodes';
import type { Node, Sentence } from '../graph/sentence';
import { linkOf, type Triple } from '../graph/triples';
import { Refusal } from '../text/refusal';
import { isIgnored } from './comparable';
import { bestMapping } from './mapping';
import { comparableConcept, comparableRole, comparableValue } from './spelling';
import type { Tally } from './tally';

export interface GraphMatch extends Tally {
  /** The node of B that each node of A stands for. */
  readonly mapping: ReadonlyMap<Node, Node>;
  /** False for two graphs so large and unlike that a better mapping may have been missed. */
  readonly isBest: boolean;
  readonly onlyInA: Triple[];
  readonly onlyInB: Triple[];
}

/** A triple as Smatch compares it. Its label is its role and any constant; then its tail is its head. */
interface Fact {
  readonly head: number;
  readonly tail: number;
  readonly triple: Triple;
  isMatched: boolean;
}

/** Facts by label, and in the order of the text. */
interface Facts {
  readonly byLabel: Map<string, Fact[]>;
  readonly all: Fact[];
}

/** Every score weighs each node of one graph against each of the other. Real graphs are far smaller. */
const MOST_NODES = 400;

/**
 * Smatch (Cai and Knight 2013). Case, quotes and old spellings do not count, `:mod` is the inverse of `:domain`, the top is a
 * triple, and a triple that is written twice counts once.
 */
export function smatch(a: Sentence, b: Sentence, ignoredRoles: readonly string[] = []): GraphMatch {
  const large = [a, b].find(({ nodes }) => nodes.length > MOST_NODES);
  if (large) {
    const size = `The graph of ${large.top?.variable} has ${large.nodes.length} nodes`;
    throw new Refusal(`${size}, and graphs of up to ${MOST_NODES} can be scored. Split its sentence.`);
  }
  const [factsA, factsB] = [factsOf(a, ignoredRoles), factsOf(b, ignoredRoles)];
  const columns = b.nodes.length;
  const singles: number[] = [];
  const couples: number[] = [];
  for (const [label, ours] of factsA.byLabel) {
    const theirs = factsB.byLabel.get(label) ?? [];
    for (const { head, tail } of ours) {
      for (const other of theirs) {
        if (head === tail) singles.push(head * columns + other.head);
        else couples.push(head * columns + other.head, tail * columns + other.tail);
      }
    }
  }
  const favourites = sameWords(a, b);
  const { columnOf, isBest } = bestMapping({ rows: a.nodes.length, columns, singles, couples, favourites });

  for (const [label, ours] of factsA.byLabel) {
    for (const fact of ours) {
      const twin = findFact(factsB.byLabel.get(label), columnOf[fact.head]!, columnOf[fact.tail]!);
      if (twin) fact.isMatched = twin.isMatched = true;
    }
  }
  const mapping = new Map<Node, Node>();
  columnOf.forEach((column, row) => column >= 0 && mapping.set(a.nodes[row]!, b.nodes[column]!));
  const [onlyInA, onlyInB] = [unmatched(factsA), unmatched(factsB)];
  const [inA, inB] = [factsA.all.length, factsB.all.length];
  return { matched: inA - onlyInA.length, inA, inB, mapping, isBest, onlyInA, onlyInB };
}

/** The cells whose two nodes are aligned to the same words. */
function sameWords(a: Sentence, b: Sentence): number[] {
  if (!a.alignments.size || !b.alignments.size) return [];
  const wordsInB = b.nodes.map((node) => alignedWords(b, node).join());
  return a.nodes.flatMap((node, row) => {
    const words = alignedWords(a, node).join();
    const column = words ? wordsInB.indexOf(words) : -1;
    return column < 0 ? [] : [row * b.nodes.length + column];
  });
}

function factsOf(sentence: Sentence, ignoredRoles: readonly string[]): Facts {
  const numbers = new Map<Node, number>();
  for (const node of sentence.nodes) numbers.set(node, numbers.size);
  const facts: Facts = { byLabel: new Map(), all: [] };
  const add = (from: Node, label: string, to: Node, triple: Triple): void => {
    const fact = { head: numbers.get(from)!, tail: numbers.get(to)!, triple, isMatched: false };
    const alike = facts.byLabel.get(label);
    if (findFact(alike, fact.head, fact.tail)) return;
    if (alike) alike.push(fact);
    else facts.byLabel.set(label, [fact]);
    facts.all.push(fact);
  };

  if (sentence.top) add(sentence.top, ':top ', sentence.top, [sentence.top.variable, ':top', 'top']);
  for (const node of sentence.nodes) {
    add(node, comparableConcept(node.concept), node, [node.variable, ':instance', node.concept]);
  }
  for (const edge of sentence.edges) {
    if (isIgnored(edge.role, ignoredRoles)) continue;
    const { head, role, tail } = linkOf(edge);
    const triple: Triple = [head.variable, role, tail?.variable ?? edge.value ?? ''];
    const label = comparableRole(role);
    if (!tail || tail === head) add(head, `${label} ${comparableValue(edge.value ?? '')}`, head, triple);
    else if (label === ':mod') add(tail, ':domain', head, triple);
    else add(head, label, tail, triple);
  }
  return facts;
}

function findFact(facts: readonly Fact[] | undefined, head: number, tail: number): Fact | undefined {
  return facts?.find((fact) => fact.head === head && fact.tail === tail);
}

function unmatched({ all }: Facts): Triple[] {
  return all.filter((fact) => !fact.isMatched).map((fact) => fact.triple);
}
