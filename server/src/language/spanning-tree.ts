import { argmax } from './numbers';
import { ROOT } from './word';

/** Larger than any score, so that the best tree pays it only once. */
const ROOT_PENALTY = 1e6;

/**
 * The head of each word in the best tree with exactly one root.
 * A word's row holds its score as the root, then its score under each word.
 */
export function bestTree(rows: readonly ArrayLike<number>[]): number[] {
  const table = (penalty: number): number[][] =>
    [[], ...rows].map((row, node) =>
      Array.from(row, (score, head) => (head === node ? -Infinity : score - (head === 0 ? penalty : 0))),
    );
  const headsOf = (penalty: number): number[] =>
    chuLiuEdmonds(table(penalty))
      .slice(1)
      .map((head) => head - 1);

  const heads = headsOf(0);
  return heads.filter((head) => head === ROOT).length > 1 ? headsOf(ROOT_PENALTY) : heads;
}

/** `scores[node][head]`; node 0 is the root. Takes each node's best head, and contracts a cycle until none is left. */
function chuLiuEdmonds(scores: readonly (readonly number[])[]): number[] {
  const heads = scores.map(argmax);
  const cycle = findCycle(heads);
  if (!cycle) return heads;

  const score = (node: number, head: number): number => scores[node]?.[head] ?? -Infinity;
  const gain = (member: number, head: number): number => score(member, head) - score(member, heads[member] ?? 0);
  const bestMember = (value: (member: number) => number): number => cycle[argmax(cycle.map(value))] ?? 0;

  // The cycle becomes one node, placed after the others.
  const others = heads.map((_, node) => node).filter((node) => !cycle.includes(node));
  const exits = others.map((node) => bestMember((member) => score(node, member)));
  const entries = others.map((head) => bestMember((member) => gain(member, head)));
  const contracted = chuLiuEdmonds([
    ...others.map((node, at) => [...others.map((head) => score(node, head)), score(node, exits[at] ?? 0)]),
    [...others.map((head, at) => gain(entries[at] ?? 0, head)), -Infinity],
  ]);

  others.forEach((node, at) => {
    heads[node] = others[contracted[at] ?? 0] ?? exits[at] ?? 0;
  });
  const entry = contracted[others.length] ?? 0;
  heads[entries[entry] ?? 0] = others[entry] ?? 0;
  return heads;
}

function findCycle(heads: readonly number[]): number[] | undefined {
  const rooted = new Set([0]);
  for (let start = 1; start < heads.length; start++) {
    const path: number[] = [];
    for (let node = start; !rooted.has(node); node = heads[node] ?? 0) {
      if (path.includes(node)) return path.slice(path.indexOf(node));
      path.push(node);
    }
    for (const node of path) rooted.add(node);
  }
  return undefined;
}
