import type { Edge, Node, Sentence } from '../graph/sentence';
import { trimmed } from '../syntax/header';
import { lineEnd, lineStart } from '../text/lines';
import type { Span } from '../text/span';

export function conceptSpan({ tree }: Node): Span {
  return tree.concept ?? tree.variable ?? { start: tree.start, end: tree.start + 1 };
}

/** A constant or reference, or the concept of a node that is written in place. */
export function targetSpan(edge: Edge): Span {
  const { target, role } = edge.branch;
  return target?.kind === 'node' ? conceptSpan(edge.target!) : (target ?? role);
}

export function lineAt(source: string, offset: number): Span {
  return trimmed(source, lineStart(source, offset), lineEnd(source, offset));
}

/** Where to report what the sentence as a whole lacks. */
export function sentenceSpan({ source, syntax }: Sentence): Span {
  return lineAt(source, syntax.header.number?.start ?? Math.max(0, source.search(/\S/)));
}
