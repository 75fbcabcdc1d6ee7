import type { Checker } from '../checks/checker';
import type { Block } from '../document/block';
import type { Document, Range } from '../document/document';
import type { Edge, Node, Sentence } from '../graph/sentence';
import type { Vocabulary } from '../schema/vocabulary';
import { meets, touches, type Span } from '../text/span';
import type { Advisor } from './advisor';

/** A document that is open in an editor, with what serves it. */
export interface OpenFile {
  readonly document: Document;
  readonly checker: Checker;
  readonly advisor: Advisor;
}

/** Where the user is. The selection is cut off at the end of the block in which it starts. */
export interface Cursor extends OpenFile {
  readonly block: Block;
  readonly sentence: Sentence;
  readonly offset: number;
  readonly selection: Span;
  readonly vocabulary: Vocabulary;
}

export interface Location {
  readonly block: Block;
  readonly span: Span;
}

export function cursorAt({ document, checker, advisor }: OpenFile, range: Range): Cursor {
  const { block, offset } = document.placeAt(range.start);
  const to = document.placeAt(range.end);
  const selection = { start: offset, end: to.block === block ? to.offset : block.text.length };
  const { sentence } = block;
  return { document, checker, advisor, block, sentence, offset, selection, vocabulary: checker.vocabulary };
}

/** The innermost branch at the cursor. */
export function edgeAt({ sentence, offset }: Cursor): Edge | undefined {
  return sentence.edges.findLast((edge) => touches(edge.branch, offset));
}

/** The node that the cursor is in, whose role it is on, or whose alignment line it is in. */
export function nodeAt(cursor: Cursor): Node | undefined {
  const { sentence, offset } = cursor;
  const line = sentence.syntax.alignments.find((each) => touches(each, offset));
  if (line) return sentence.variables.get(sentence.nameOf(line.variable));
  return edgeAt(cursor)?.target ?? sentence.nodes.findLast((node) => touches(node.tree, offset));
}

/** The positions of the sentence's words that are selected, or of the one that the cursor is on. */
export function selectedWords({ sentence, selection }: Cursor): number[] {
  const isEmpty = selection.start === selection.end;
  const inner = isEmpty ? selection : { start: selection.start + 1, end: selection.end - 1 };
  return sentence.tokens.flatMap((token, position) => (meets(token, inner) ? [position] : []));
}

/** `(s1d / dog`, without the bracket. */
export function headOf({ tree }: Node): Span {
  return { start: tree.variable?.start ?? tree.start, end: (tree.concept ?? tree.variable ?? tree).end };
}
