import { defines, isRoleset, nameWords } from '../graph/nodes';
import type { Edge, Node } from '../graph/sentence';
import type { Position } from '../text/lines';
import { headOf, nodeAt, type Cursor } from './cursor';
import { wordsOf } from './labels';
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
  readonly edges: readonly PictureEdge[];
  readonly current: number | undefined;
}

export interface PictureNode {
  readonly variable: string;
  readonly concept: string;
  readonly isEvent: boolean;
  readonly attributes: readonly string[];
  readonly words: string;
  readonly position: Position;
}

export interface PictureEdge {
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
  const attribute = ({ role, value, target }: Edge): string[] => {
    if (target && isPlainName(target)) return [`${role} "${nameWords(target).join(' ')}"`];
    return value === undefined ? [] : [`${role} ${value}`];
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
      attributes: node.edges.flatMap(attribute),
      words: wordsOf(sentence, node),
      position: document.positionOf(block, headOf(node).start),
    })),
    edges: sentence.edges
      .filter(({ target }) => target && !isPlainName(target))
      .map((edge) => ({
        from: nodes.indexOf(edge.source),
        to: nodes.indexOf(edge.target!),
        role: edge.role,
        isReentrancy: !defines(edge),
        position: document.positionOf(block, edge.branch.start),
      })),
    current: current && nodes.indexOf(isPlainName(current) ? current.parent!.source : current),
  };
}

/** A name with nothing but its words is shown inside its entity. */
function isPlainName({ concept, parent, references, edges }: Node): boolean {
  const hasOnlyWords = edges.length > 0 && edges.every(({ role, value }) => role.startsWith(':op') && value);
  return concept === 'name' && parent?.role === ':name' && !references.length && hasOnlyWords;
}
