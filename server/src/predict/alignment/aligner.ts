import { edgeOf } from '../../graph/nodes';
import type { Node, Sentence } from '../../graph/sentence';
import { WordFinder, type Candidate } from './candidates';

/** The positions of each variable's words, counted from 0. */
export type Alignment = Map<string, readonly number[]>;

/** What the logarithm of the distance to a neighbour costs, on the scale of a candidate's score. */
const DISTANCE_COST = 0.03;
/** Of two mentions that are otherwise as good, the first is aligned. */
const LATENESS_COST = 0.002;
const ROUNDS = 3;
/** Several times the largest graph in any release. Past it nothing is guessed, as the search grows with its square. */
export const MOST_NODES = 500;
/** A word that is there more often than this keeps its first choice, since trying every exchange would take too long. */
const MOST_CANDIDATES = 16;
const DOER = /(?:[eo]r|ist|[ae]nt|ee|ian|ess|ert|ial)s?$|(?:[eo]r|ist|[ae]nt)es$/;
const PRODUCT = /(?:ing|ion|ment|[ae]nce|ure)s?$/;

/**
 * Gives each node its likeliest words, and no word to two nodes. Spelling finds the candidates, and neighbours in the
 * graph are kept close in the sentence. The nodes in `known` keep their words.
 */
export function alignGraph(sentence: Sentence, words: readonly string[], known: Alignment = new Map()): Alignment {
  if (sentence.nodes.length > MOST_NODES)
    return new Map(sentence.nodes.map(({ variable }) => [variable, known.get(variable) ?? []]));
  const finder = new WordFinder(words);
  const search = new Search(sentence, known);
  const open = sentence.nodes.filter((node) => !known.has(node.variable));
  search.run(new Map(open.map((node) => [node, finder.candidatesOf(node)])));

  const alignment: Alignment = new Map(sentence.nodes.map((node) => [node.variable, search.wordsOf(node)]));
  for (const node of open) {
    const source = alignment.get(node.variable)!.length
      ? undefined
      : describingPredicate(node, alignment, finder.words);
    if (!source || known.has(source.variable)) continue;
    alignment.set(node.variable, alignment.get(source.variable)!);
    alignment.set(source.variable, []);
  }
  for (const node of open) shareWithName(node, alignment, known, finder.words);
  return alignment;
}

/** In "the island of Leyte" the entity has a word of its own, so the name's words go to its name. */
function shareWithName(node: Node, alignment: Alignment, known: Alignment, words: readonly string[]): void {
  const name = edgeOf(node, ':name')?.target;
  const positions = alignment.get(node.variable)!;
  if (!name || known.has(name.variable) || !positions.length) return;
  const beside = [positions[0]! - 1, positions[0]! - 2, positions.at(-1)! + 1];
  const own = beside.find((at) => words[at] === node.concept);
  if (own === undefined || [...alignment.values()].some((taken) => taken.includes(own))) return;
  alignment.set(name.variable, positions);
  alignment.set(node.variable, [own]);
}

/** "Survivors" is `person :ARG0-of survive-02`, and the word goes to the person. */
function describingPredicate(node: Node, alignment: Alignment, words: readonly string[]): Node | undefined {
  const ending = node.concept === 'person' ? DOER : node.concept === 'thing' ? PRODUCT : undefined;
  if (!ending || node.edges.some(({ role }) => role === ':name' || role === ':refer-person')) return undefined;
  return node.edges.find(({ role, target }) => {
    const [position] = (target && alignment.get(target.variable)) ?? [];
    return /^:ARG\d-of$/.test(role) && position !== undefined && ending.test(words[position]!);
  })?.target;
}

class Search {
  private readonly chosen = new Map<Node, Candidate>();
  private readonly owners = new Map<number, Node>();

  constructor(sentence: Sentence, known: Alignment) {
    for (const node of sentence.nodes) {
      const positions = known.get(node.variable);
      if (positions?.length) this.choose(node, { positions, score: 0 });
    }
  }

  wordsOf(node: Node): readonly number[] {
    return this.chosen.get(node)?.positions ?? [];
  }

  /** The surest nodes choose first. Then each node may move, or take another's words, while the whole improves. */
  run(candidates: ReadonlyMap<Node, readonly Candidate[]>): void {
    const sureness = (own: readonly Candidate[]): number =>
      Math.max(...own.map(({ score }) => score)) - own.length / 1000;
    const order = [...candidates].filter(([, own]) => own.length).sort(([, a], [, b]) => sureness(b) - sureness(a));
    for (const [node, own] of order) this.choose(node, this.bestFree(node, own));
    for (let round = 0, hasMoved = true; hasMoved && round < ROUNDS; round++) {
      hasMoved = false;
      for (const [node, own] of order) {
        if (own.length > MOST_CANDIDATES) continue;
        for (const candidate of own) hasMoved = this.tryMove(node, candidate, candidates) || hasMoved;
      }
    }
  }

  private tryMove(node: Node, candidate: Candidate, candidates: ReadonlyMap<Node, readonly Candidate[]>): boolean {
    if (this.chosen.get(node) === candidate) return false;
    const [rival, ...others] = new Set(
      candidate.positions.flatMap((at) => this.owners.get(at) ?? []).filter((owner) => owner !== node),
    );
    if (others.length || (rival && !candidates.has(rival))) return false;
    const moved = rival ? [node, rival] : [node];
    const total = (): number =>
      moved.reduce((sum, each) => sum + this.worth(this.chosen.get(each), this.anchors(each)), 0);
    const [before, earlier] = [total(), moved.map((each) => this.chosen.get(each))];

    if (rival) this.choose(rival, undefined);
    this.choose(node, candidate);
    if (rival) this.choose(rival, this.bestFree(rival, candidates.get(rival)!));
    if (total() > before + 1e-9) return true;
    for (const each of moved) this.choose(each, undefined);
    moved.forEach((each, at) => this.choose(each, earlier[at]));
    return false;
  }

  private bestFree(node: Node, candidates: readonly Candidate[]): Candidate | undefined {
    const anchors = this.anchors(node);
    let best: Candidate | undefined;
    let most = 0;
    for (const candidate of candidates) {
      const worth = candidate.positions.some((at) => this.owners.has(at)) ? 0 : this.worth(candidate, anchors);
      if (worth > most) [best, most] = [candidate, worth];
    }
    return best;
  }

  private worth(candidate: Candidate | undefined, anchors: readonly number[]): number {
    if (!candidate) return 0;
    const position = candidate.positions[0]!;
    const gaps = anchors.map((anchor) => Math.log(1 + Math.abs(anchor - position)));
    const spread = gaps.reduce((sum, gap) => sum + gap, 0) / Math.sqrt(gaps.length || 1);
    return candidate.score - DISTANCE_COST * spread - LATENESS_COST * Math.log(1 + position);
  }

  /** Where the node's neighbours are. One that has no word is looked through. */
  private anchors(node: Node): number[] {
    return neighboursOf(node).flatMap((neighbour) => {
      const near = this.chosen.has(neighbour) ? [neighbour] : neighboursOf(neighbour).filter((each) => each !== node);
      return near.flatMap((each) => this.wordsOf(each)[0] ?? []);
    });
  }

  private choose(node: Node, candidate: Candidate | undefined): void {
    for (const position of this.wordsOf(node)) this.owners.delete(position);
    if (candidate) this.chosen.set(node, candidate);
    else this.chosen.delete(node);
    for (const position of this.wordsOf(node)) this.owners.set(position, node);
  }
}

function neighboursOf(node: Node): Node[] {
  const children = node.edges.flatMap((edge) => (edge.target?.parent === edge ? [edge.target] : []));
  return node.parent ? [node.parent.source, ...children] : children;
}
