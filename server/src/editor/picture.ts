import { defines, isRoleset, nameWords } from '../graph/nodes';
import type { Edge, Node } from '../graph/sentence';
import type { Position } from '../text/lines';
import { encloses, type Span } from '../text/span';
import { headOf, nodeAt, type Cursor } from './cursor';
import { wordsOf } from './labels';
import { placesOfDecisions } from './open-decisions';
import { keyOf } from './review-mode';
import { headlineOf } from './structure';

/** A sentence graph, ready to be laid out. Nodes are known by their places in the list. */
export interface Picture {
  readonly title: string;
  readonly text: string;
  /** The graph has a slip, so an earlier picture may show it better. */
  readonly isBroken: boolean;
  /** The line on which the sentence starts, which tells it from the others while it is edited. */
  readonly line: number;
  readonly nodes: readonly PictureNode[];
  /** In the order of the text. */
  readonly edges: readonly PictureEdge[];
  readonly current: number | undefined;
  /** The open decisions that have no place in the drawing, such as those of the document graph. */
  readonly otherDoubts: readonly (Doubtful & { readonly label: string })[];
}

interface Doubtful {
  /** The key of the review step, if a decision is open here. */
  readonly doubt: string | undefined;
}

export interface PictureNode extends Doubtful {
  readonly variable: string;
  readonly concept: string;
  readonly isEvent: boolean;
  readonly attributes: readonly (Doubtful & { readonly text: string })[];
  readonly words: string;
  readonly position: Position;
}

export interface PictureEdge extends Doubtful {
  readonly from: number;
  readonly to: number;
  readonly role: string;
  readonly isReentrancy: boolean;
  readonly position: Position;
}

export function pictureAt(cursor: Cursor): Picture {
  const { document, block, sentence } = cursor;
  const nodes = sentence.nodes.filter((node) => !isPlainName(node));
  const current = nodeAt(cursor);
  const unplaced = sentence.isWellFormed ? [...placesOfDecisions(block)] : [];
  const claimDoubt = (place: Span): string | undefined => {
    const at = unplaced.findIndex(({ span }) => encloses(place, span));
    return at < 0 ? undefined : keyOf(block, unplaced.splice(at, 1)[0]!);
  };
  return {
    title: headlineOf(block)?.name ?? '',
    text: sentence.text ?? '',
    isBroken: !sentence.isWellFormed,
    line: document.positionOf(block, 0).line,
    nodes: nodes.map((node) => ({
      variable: node.variable,
      concept: node.concept,
      isEvent: isRoleset(node.concept) || node.edges.some(({ role }) => role === ':aspect'),
      attributes: node.edges.flatMap((edge) => {
        const value = constantOf(edge);
        return value === undefined ? [] : [{ text: `${edge.role} ${value}`, doubt: claimDoubt(edge.branch) }];
      }),
      words: wordsOf(sentence, node),
      position: document.positionOf(block, headOf(node).start),
      doubt: claimDoubt(headOf(node)),
    })),
    edges: sentence.edges
      .filter(({ target }) => target && !isPlainName(target))
      .map((edge) => ({
        from: nodes.indexOf(edge.source),
        to: nodes.indexOf(edge.target!),
        role: edge.role,
        isReentrancy: !defines(edge),
        position: document.positionOf(block, edge.branch.start),
        doubt: claimDoubt(edge.branch.role),
      })),
    current: current && nodes.indexOf(isPlainName(current) ? current.parent!.source : current),
    otherDoubts: unplaced.map((place) => ({ label: place.label, doubt: keyOf(block, place) })),
  };
}

function constantOf({ value, target }: Edge): string | undefined {
  return target && isPlainName(target) ? `"${nameWords(target).join(' ')}"` : value;
}

/** A name with nothing but its words is shown inside its entity. */
function isPlainName({ concept, parent, references, edges }: Node): boolean {
  const hasOnlyWords = edges.length > 0 && edges.every(({ role, value }) => role.startsWith(':op') && value);
  return concept === 'name' && parent?.role === ':name' && !references.length && hasOnlyWords;
}
