import { perBlock, type Block } from '../document/block';
import type { Document } from '../document/document';
import { defines, isRoleset } from '../graph/nodes';
import type { Node } from '../graph/sentence';
import { touches, type Span } from '../text/span';
import { headOf, type Cursor } from './cursor';
import { nodeLabel, shortened } from './labels';
import { subjectAt } from './subject';

export interface OutlineItem {
  readonly name: string;
  readonly detail: string;
  readonly kind: 'sentence' | 'event' | 'entity';
  readonly span: Span;
  readonly focus: Span;
  readonly children: readonly OutlineItem[];
}

/** Editors ask for the whole outline and all folds after each change, so long files get only their sentences. */
const MOST_DETAILED_BLOCKS = 200;

export function isLong(document: Document): boolean {
  return document.blocks.length > MOST_DETAILED_BLOCKS;
}

/** The sentence alone; undefined for a title or trailer. */
export const headlineOf = perBlock((block): OutlineItem | undefined => {
  const { sentence } = block;
  if (!sentence.isSentence) return undefined;
  const label = sentence.number === undefined ? sentence.id : `snt${sentence.number}`;
  const text = shortened(sentence.text ?? sentence.top?.concept ?? '');
  const span = filled(block, { start: 0, end: block.text.length });
  const name = [label, text].filter(Boolean).join(': ') || 'sentence';
  return { name, detail: '', kind: 'sentence', span, focus: { start: span.start, end: span.start }, children: [] };
});

export const outlineOf = perBlock((block): OutlineItem | undefined => {
  const headline = headlineOf(block);
  const { top } = block.sentence;
  return headline && top ? { ...headline, children: [outlineOfNode(top)] } : headline;
});

function outlineOfNode(node: Node): OutlineItem {
  return {
    name: nodeLabel(node),
    detail: node.parent?.role ?? '',
    kind: isRoleset(node.concept) ? 'event' : 'entity',
    span: { start: node.tree.start, end: node.tree.end },
    focus: headOf(node),
    children: node.edges
      .filter((edge) => defines(edge) && edge.role !== ':name')
      .map((edge) => outlineOfNode(edge.target!)),
  };
}

/** The sentence, its sections, its nodes and its groups of relations. */
export const foldsOf = perBlock((block): Span[] => {
  const { nodes, syntax } = block.sentence;
  const parts = [
    ...Object.values(syntax.sections),
    ...nodes.map(({ tree }) => tree),
    ...(syntax.document?.groups ?? []),
  ];
  return [{ start: 0, end: block.text.length }, ...parts].map((span) => filled(block, span));
});

/** Ever larger pieces around the cursor: a word, its branch, its node, and so on up to the sentence. */
export function enclosingSpans({ block, sentence, offset }: Cursor): Span[] {
  const { alignments, document } = sentence.syntax;
  const word = subjectAt(sentence, offset)?.span;
  const spans = [
    ...(word ? [word] : []),
    ...sentence.edges.map(({ branch }) => branch),
    ...alignments,
    ...(document ? [document, ...document.groups.flatMap((group) => group.triples)] : []),
    ...foldsOf(block),
  ];
  const nested: Span[] = [];
  for (const span of spans
    .filter((each) => touches(each, offset))
    .sort((a, b) => a.end - a.start - (b.end - b.start))) {
    const inner = nested.at(-1);
    const grows =
      !inner || (span.start <= inner.start && inner.end <= span.end && span.end - span.start > inner.end - inner.start);
    if (grows) nested.push(span);
  }
  return nested;
}

/** Without the white space at either end. */
function filled({ text }: Block, { start, end }: Span): Span {
  const content = text.slice(start, end);
  const from = end - content.trimStart().length;
  return { start: from, end: from + content.trim().length };
}
