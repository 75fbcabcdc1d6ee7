import { unquote } from '../syntax/print';
import { defines } from './nodes';
import { Sentence, type Edge, type Node } from './sentence';
import { baseRole, isInverse, linksAround } from './triples';

export class PatternError extends Error {}

const ANY = '*';
const MAX_NODES = 50;
/** A pattern that anyone would write needs a few steps for each node. */
const [MAX_STEPS, STEPS_PER_NODE] = [100_000, 100];

/**
 * A small graph to look for, such as `(* / give-01 :ARG2 (* / person))`. A star stands for any characters.
 * Case does not count, and an edge is found whichever way round it is written.
 */
export class GraphPattern {
  private readonly top: Node;
  /** Text that every matching block must contain, so that most blocks need not be parsed. */
  private readonly landmarks: RegExp[];

  constructor(text: string) {
    const source = text.trim().normalize();
    const pattern = new Sentence(asGraph(source), 'amr');
    const [problem] = pattern.syntax.problems;
    if (!source || problem || !pattern.top) {
      throw new PatternError(
        `The pattern cannot be read. ${problem?.message ?? 'Write a graph such as (* / give-01).'}`,
      );
    }
    if (pattern.nodes.length > MAX_NODES) throw new PatternError(`A pattern can have at most ${MAX_NODES} nodes.`);
    this.top = pattern.top;
    const pieces = pattern.nodes.flatMap((node) => node.concept.match(/[a-z\d-]{3,}/gi) ?? []);
    this.landmarks = pieces.map((piece) => new RegExp(piece, 'i'));
  }

  mayMatch(text: string): boolean {
    return this.landmarks.every((landmark) => landmark.test(text));
  }

  /** The nodes that the pattern's top can stand for. */
  findIn(sentence: Sentence): Node[] {
    const search = new Search(MAX_STEPS + STEPS_PER_NODE * sentence.nodes.length);
    return sentence.nodes.filter((node) => search.matches(this.top, node));
  }
}

/** Looks for a pattern in one graph. Different nodes of the pattern stand for different nodes of the graph. */
class Search {
  private readonly verdicts = new Map<Node, Map<Node, boolean>>();
  /** For each node of the pattern that has been placed, its node of the graph. */
  private readonly placed = new Map<Node, Node>();
  private readonly taken = new Set<Node>();

  constructor(private stepsLeft: number) {}

  matches(wanted: Node, node: Node): boolean {
    return this.couldMatch(wanted, node) && this.place(wanted, node, []);
  }

  /**
   * Whether the node has what the pattern asks for below `wanted`, with a neighbour of its own for each branch.
   * Unless the graph has reentrancies that is the whole answer, and it is worked out once for each pair.
   */
  private couldMatch(wanted: Node, node: Node): boolean {
    if (!fits(wanted.concept, node.concept)) return false;
    const known = this.verdicts.get(wanted) ?? new Map<Node, boolean>();
    this.verdicts.set(wanted, known);
    if (!known.has(node)) {
      const hasValues = wanted.edges.every((edge) => !isValue(edge) || hasValue(edge, node));
      known.set(
        node,
        hasValues && canEachHaveOwn(wanted.edges.filter(defines).map((edge) => this.candidates(edge, node))),
      );
    }
    return known.get(node)!;
  }

  private candidates(edge: Edge, from: Node): Node[] {
    const others = endsOf(edge, from).flatMap(({ node }) => node ?? []);
    return defines(edge) ? others.filter((other) => this.couldMatch(edge.target!, other)) : others;
  }

  /** Tries `wanted` as `node`, and then the steps that are still `pending`. */
  private place(wanted: Node, node: Node, pending: readonly Step[]): boolean {
    if (--this.stepsLeft < 0) {
      throw new PatternError('The pattern fits a graph in too many ways to try. Give more of its concepts or roles.');
    }
    if (this.placed.has(wanted)) return this.placed.get(wanted) === node && this.follow(pending);
    if (this.taken.has(node) || !this.couldMatch(wanted, node)) return false;
    this.placed.set(wanted, node);
    this.taken.add(node);
    const steps = wanted.edges
      .filter((edge) => !isValue(edge))
      .map((edge) => ({ wanted: edge.target!, candidates: this.candidates(edge, node) }));
    // The branch with the least choice goes first, so that no other takes what it needs.
    const isFound = this.follow([...steps, ...pending].sort((a, b) => a.candidates.length - b.candidates.length));
    this.placed.delete(wanted);
    this.taken.delete(node);
    return isFound;
  }

  private follow([step, ...pending]: readonly Step[]): boolean {
    return !step || step.candidates.some((node) => this.place(step.wanted, node, pending));
  }
}

interface Step {
  readonly wanted: Node;
  readonly candidates: readonly Node[];
}

/** A constant, a bare concept or a star, as opposed to a node of the pattern. */
function isValue({ target, branch }: Edge): boolean {
  return !target || (branch.target?.kind === 'atom' && branch.target.text === ANY);
}

function hasValue(edge: Edge, from: Node): boolean {
  const glob = unquote(edge.value ?? ANY);
  return endsOf(edge, from).some(({ node, value }) => fits(glob, node?.concept ?? unquote(value ?? '')));
}

/** What a node leads to by roles like that of the pattern's edge. */
function endsOf({ role: wanted }: Edge, from: Node): { node: Node | undefined; value: string | undefined }[] {
  const [isForward, glob] = [!isInverse(wanted), baseRole(wanted)];
  return linksAround(from)
    .filter(({ head, role, tail }) => (isForward ? head : tail) === from && fits(glob, role))
    .map(({ head, tail, edge }) => ({ node: isForward ? tail : head, value: edge.value }));
}

/** Whether each list can be given one of its items, with no item given twice: a bipartite matching. */
function canEachHaveOwn(lists: readonly (readonly Node[])[]): boolean {
  const holders = new Map<Node, readonly Node[]>();
  const give = (list: readonly Node[], tried: Set<Node>): boolean =>
    list.some((item) => {
      if (tried.has(item)) return false;
      tried.add(item);
      return (!holders.has(item) || give(holders.get(item)!, tried)) && holders.set(item, list);
    });
  return lists.every((list) => give(list, new Set()));
}

/** Each part between stars is taken at its first place, which never needs a second try as a regular expression would. */
export function fits(glob: string, written: string): boolean {
  if (glob === ANY) return true;
  const text = written.toLowerCase();
  const [first, ...parts] = glob.toLowerCase().split(ANY) as [string, ...string[]];
  const last = parts.pop();
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : Infinity;
  for (const part of parts)
    at = at <= text.length && text.includes(part, at) ? text.indexOf(part, at) + part.length : Infinity;
  return text.endsWith(last) && at <= text.length - last.length;
}

/** A pattern can be just a concept, just a role, or either with what follows it. */
function asGraph(pattern: string): string {
  if (pattern.startsWith('(')) return pattern;
  return `(* / ${pattern.startsWith(':') ? '* ' : ''}${pattern}${/(?:^|\s):\S+$/.test(pattern) ? ' *' : ''})`;
}
