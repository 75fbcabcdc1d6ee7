import type { Edge, Sentence } from '../../graph/sentence';
import { insert, type TextEdit } from '../../text/edits';
import { lineBreakOf } from '../../text/lines';

// `:source` and `:cause` are roles of both AMR and UMR. In an AMR file, a metadata line records that one was chosen:
// # ::decided g :source t
const KEY = 'decided';
const BYTE_ORDER_MARK = '\uFEFF';

export function tripleText(edge: Edge, role = edge.role): string {
  return `${edge.source.variable} ${role} ${edge.target?.variable ?? edge.value}`;
}

export function isRecorded(sentence: Sentence, edge: Edge): boolean {
  const triple = tripleText(edge);
  return sentence.syntax.header.fields.some(
    ({ key, value }) => key === KEY && sentence.nameOf(value).replace(/\s+/g, ' ') === triple,
  );
}

/** Adds the line just above the graph. */
export function record({ source, syntax }: Sentence, triple: string): TextEdit {
  const offset = Math.max(syntax.header.end, source.startsWith(BYTE_ORDER_MARK) ? 1 : 0);
  return insert(offset, `# ::${KEY} ${triple}${lineBreakOf(source)}`);
}
