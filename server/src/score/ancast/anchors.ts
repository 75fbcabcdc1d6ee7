import { likeness, type AncastGraph, type AncastNode } from './graph';

/** A value for each pair of nodes, at `row * columns + column`. A's nodes are the rows. */
type Matrix = Float64Array;

type Side = 'arguments' | 'predicates';

// The constants of AnCast (Sun and Xue 2024).
const MOST_ROUNDS = 5;
const MOST_BROADCASTS = 50;
const TOLERANCE = 1e-4;
const LEAST_LIKENESS = 0.2;
const LEAST_SUPPORT = 0.001;

/**
 * The node of B that each node of A is paired with. Nodes that are surely the same are anchors. They broadcast to
 * their neighbours, pairs that then prefer each other become the next anchors, and what is left is paired greedily.
 */
export function pairNodes(a: AncastGraph, b: AncastGraph, text: string): Map<number, number> {
  const columns = b.nodes.length;
  if (!a.nodes.length || !columns) return new Map();
  const others = b.nodes.map(withOperands);
  const intrinsic: number[] = [];
  for (const node of a.nodes.map(withOperands))
    for (const other of others) intrinsic.push(intrinsicLikeness(node, other));
  const broadcast = broadcaster(a, b);
  const overlap = (cell: number): number => roleOverlap(a.nodes[Math.floor(cell / columns)]!, b.nodes[cell % columns]!);

  let anchors = firstAnchors(a, b, text);
  let scores: Matrix = new Float64Array();
  for (let round = 0, hasGrown = true; hasGrown && round < MOST_ROUNDS; round++) {
    scores = broadcast(anchors);
    for (let cell = 0; cell < scores.length; cell++)
      scores[cell] = Math.round(((scores[cell]! + LEAST_SUPPORT) * (intrinsic[cell]! + LEAST_LIKENESS)) / TOLERANCE);
    const next = mutualFavourites(scores, a.nodes.length, columns, overlap);
    hasGrown = next.some((cell) => !anchors.includes(cell));
    anchors = next;
  }

  const pairs = new Map<number, number>();
  const taken = new Set<number>();
  const isFree = (cell: number): boolean => !pairs.has(Math.floor(cell / columns)) && !taken.has(cell % columns);
  const take = (cell: number): void => {
    pairs.set(Math.floor(cell / columns), cell % columns);
    taken.add(cell % columns);
  };
  anchors.forEach(take);
  const rest: { cell: number; score: number; roles: number }[] = [];
  for (let cell = 0; cell < scores.length; cell++)
    if (isFree(cell)) rest.push({ cell, score: scores[cell]!, roles: overlap(cell) });
  for (const { cell } of rest.sort((x, y) => y.score - x.score || y.roles - x.roles)) if (isFree(cell)) take(cell);
  return pairs;
}

/** The words of a name count as part of its concept. */
function withOperands(node: AncastNode): AncastNode {
  let { lemma } = node;
  for (const [role, value] of node.attributes) if (role.startsWith(':op')) lemma += value;
  return lemma === node.lemma ? node : { ...node, lemma };
}

/** Of the concepts, and of the attributes that both nodes have. */
function intrinsicLikeness(a: AncastNode, b: AncastNode): number {
  const concepts = likeness(a, b);
  let [shared, equal] = [0, 0];
  for (const [role, value] of b.attributes.size ? a.attributes : []) {
    if (!b.attributes.has(role) || role.startsWith(':op')) continue;
    shared++;
    if (b.attributes.get(role) === value) equal++;
  }
  return shared ? (concepts + equal / shared) / 2 : concepts;
}

/** The pairs whose lemma is in the text, and once in each graph. */
function firstAnchors(a: AncastGraph, b: AncastGraph, text: string): number[] {
  const [inA, inB] = [a.nodes.map(({ lemma }) => lemma), b.nodes.map(({ lemma }) => lemma)];
  const isOnce = (lemma: string, all: string[]): boolean =>
    all.includes(lemma) && all.indexOf(lemma) === all.lastIndexOf(lemma);
  return inA.flatMap((lemma, row) =>
    isOnce(lemma, inA) && isOnce(lemma, inB) && text.includes(lemma) ? [row * inB.length + inB.indexOf(lemma)] : [],
  );
}

/** Spreads support from anchors to pairs whose arguments, or whose predicates, have it, until that settles. */
function broadcaster(a: AncastGraph, b: AncastGraph): (anchors: readonly number[]) => Matrix {
  const [fromArguments, fromPredicates] = [new Gatherer(a, b, 'arguments'), new Gatherer(a, b, 'predicates')];
  return (anchors) => {
    let support = new Float64Array(a.nodes.length * b.nodes.length);
    let next = support.slice();
    for (const cell of anchors) support[cell] = 1;
    for (let step = 0, hasMoved = true; hasMoved && step < MOST_BROADCASTS; step++) {
      const [below, above] = [fromArguments.gather(support), fromPredicates.gather(support)];
      let most = 0;
      for (let cell = 0; cell < next.length; cell++) {
        next[cell] = Math.sqrt((below[cell]! + 1) * (above[cell]! + 1) - 1);
        if (next[cell]! > most) most = next[cell]!;
      }
      if (most) for (let cell = 0; cell < next.length; cell++) next[cell]! /= most;
      for (const cell of anchors) next[cell] = 1;
      hasMoved = differ(next, support);
      [support, next] = [next, support];
    }
    return support;
  };
}

function differ(a: Matrix, b: Matrix): boolean {
  for (let cell = 0; cell < a.length; cell++) if (Math.abs(a[cell]! - b[cell]!) > TOLERANCE) return true;
  return false;
}

/** The nodes within two steps of each node, one node's after another's. */
interface Neighbours {
  readonly places: number[];
  /** One more than there are nodes. */
  readonly starts: number[];
}

function neighboursIn({ nodes }: AncastGraph, side: Side): Neighbours {
  const [places, starts]: [number[], number[]] = [[], [0]];
  nodes.forEach((node, place) => {
    const reach = (other: number): void => {
      if (other !== place && !places.includes(other, starts[place])) places.push(other);
    };
    for (const near of node[side]) {
      reach(near);
      nodes[near]![side].forEach(reach);
    }
    starts.push(places.length);
  });
  return { places, starts };
}

/** Sums a matrix over each pair's neighbours. Unequal numbers of neighbours lower the sum. */
class Gatherer {
  private readonly ofRows: Neighbours;
  private readonly ofColumns: Neighbours;
  private readonly balances: Matrix;
  private readonly sums: Matrix;
  private readonly byColumn: Float64Array;

  constructor(a: AncastGraph, b: AncastGraph, side: Side) {
    [this.ofRows, this.ofColumns] = [neighboursIn(a, side), neighboursIn(b, side)];
    const columns = b.nodes.length;
    this.sums = new Float64Array(a.nodes.length * columns);
    this.byColumn = new Float64Array(columns);
    const countOf = ({ starts }: Neighbours, at: number): number => starts[at + 1]! - starts[at]!;
    this.balances = this.sums.map((_, cell) => {
      const [own, its] = [countOf(this.ofRows, Math.floor(cell / columns)), countOf(this.ofColumns, cell % columns)];
      return own && Math.min(own, its) / Math.max(own, its);
    });
  }

  gather(matrix: Matrix): Matrix {
    const { ofRows, byColumn, sums, balances } = this;
    const { places, starts } = this.ofColumns;
    const columns = byColumn.length;
    for (let row = 0, cell = 0; cell < sums.length; row++, cell += columns) {
      const [first, end] = [ofRows.starts[row]!, ofRows.starts[row + 1]!];
      if (first === end) continue;
      for (let column = 0; column < columns; column++) {
        let sum = 0;
        for (let at = first; at < end; at++) sum += matrix[ofRows.places[at]! * columns + column]!;
        byColumn[column] = sum;
      }
      for (let column = 0, at = 0; column < columns; column++) {
        let sum = 0;
        for (const last = starts[column + 1]!; at < last; at++) sum += byColumn[places[at]!]!;
        sums[cell + column] = sum * balances[cell + column]!;
      }
    }
    return sums;
  }
}

/** The cells that are the best of both their row and their column. */
function mutualFavourites(scores: Matrix, rows: number, columns: number, overlap: (cell: number) => number): number[] {
  const favourite = (first: number, step: number, length: number): number | undefined => {
    let best = [first];
    for (let cell = first + step; cell < first + length * step; cell += step) {
      if (scores[cell]! > scores[best[0]!]!) best = [cell];
      else if (scores[cell] === scores[best[0]!]) best.push(cell);
    }
    if (best.length === 1) return best[0];
    const [cell, rival] = allBest(best, overlap);
    // The reference program never lets roles decide for a top node.
    return rival === undefined && cell !== first ? cell : undefined;
  };
  const ofColumns = new Set(Array.from({ length: columns }, (_, column) => favourite(column, columns, rows)));
  const ofRows = Array.from({ length: rows }, (_, row) => favourite(row * columns, 1, columns));
  return ofRows.filter((cell): cell is number => cell !== undefined && ofColumns.has(cell));
}

function allBest(cells: readonly number[], valueOf: (cell: number) => number): number[] {
  const values = cells.map(valueOf);
  const most = Math.max(...values);
  return cells.filter((_, at) => values[at] === most);
}

function roleOverlap(a: AncastNode, b: AncastNode): number {
  let shared = 0;
  for (const role of a.roles) if (b.roles.has(role)) shared++;
  return shared && shared / (a.roles.size + b.roles.size - shared);
}
