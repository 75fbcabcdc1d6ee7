import { unquote } from '../syntax/print';
import { Sentence, type Edge, type Node } from './sentence';
import { baseRole, isInverse, linksAround } from './triples';

export class PatternError extends Error {}

const ANY = '*';

/**
 * A small graph to look for, such as `(* / give-01 :ARG2 (* / person))`. A star stands for any characters.
 * Case does not count, and an edge is found whichever way round it is written.
 */
export class GraphPattern {
  private readonly top: Node;
  private readonly globs = new Map<string, RegExp>();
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
    this.top = pattern.top;
    const pieces = pattern.nodes.flatMap((node) => node.concept.match(/[a-z\d-]{3,}/gi) ?? []);
    this.landmarks = pieces.map((piece) => new RegExp(piece, 'i'));
  }

  mayMatch(text: string): boolean {
    return this.landmarks.every((landmark) => landmark.test(text));
  }

  /** The nodes that the pattern's top can stand for. */
  findIn(sentence: Sentence): Node[] {
    return sentence.nodes.filter((node) => this.bind(this.top, node, new Map(), []));
  }

  /** Tries `wanted` as `node`, and then the pattern edges that are still `pending`. */
  private bind(wanted: Node, node: Node, bound: Map<Node, Node>, pending: readonly Edge[]): boolean {
    if (bound.has(wanted)) return bound.get(wanted) === node && this.follow(pending, bound);
    if (!this.fits(wanted.concept, node.concept) || [...bound.values()].includes(node)) return false;
    return this.follow([...wanted.edges, ...pending], new Map(bound).set(wanted, node));
  }

  private follow([edge, ...pending]: readonly Edge[], bound: Map<Node, Node>): boolean {
    if (!edge) return true;
    const from = bound.get(edge.source)!;
    const forward = !isInverse(edge.role);
    const isWildcard = edge.branch.target?.kind === 'atom' && edge.branch.target.text === ANY;
    return linksAround(from).some(({ head, role, tail, edge: found }) => {
      if ((forward ? head : tail) !== from || !this.fits(baseRole(edge.role), role)) return false;
      const other = forward ? tail : head;
      if (isWildcard) return this.follow(pending, bound);
      if (edge.target) return other !== undefined && this.bind(edge.target, other, bound, pending);
      return (
        this.fits(unquote(edge.value!), other?.concept ?? unquote(found.value ?? '')) && this.follow(pending, bound)
      );
    });
  }

  private fits(glob: string, text: string): boolean {
    if (!this.globs.has(glob)) {
      const parts = glob.split(/\*+/).map((part) => part.replace(/[$()+.?[\\\]^{|}]/g, '\\$&'));
      this.globs.set(glob, new RegExp(`^${parts.join('.*')}$`, 'i'));
    }
    return this.globs.get(glob)!.test(text);
  }
}

/** A pattern can be just a concept, just a role, or either with what follows it. */
function asGraph(pattern: string): string {
  if (pattern.startsWith('(')) return pattern;
  return `(* / ${pattern.startsWith(':') ? '* ' : ''}${pattern}${/(?:^|\s):\S+$/.test(pattern) ? ' *' : ''})`;
}
