import type { Edge, Sentence } from '../../graph/sentence';
import { invert } from '../../graph/triples';
import type { Field, Lexeme } from '../../syntax/tree';
import { insert, type TextEdit } from '../../text/edits';
import { lineBreakOf } from '../../text/lines';
import { encloses } from '../../text/span';

// `:source` and `:cause` are roles of both AMR and UMR. In an AMR file, a metadata line records that one was chosen:
// # ::decided g :source t
const KEY = 'decided';
const LINE = /^#\s*::decided\s+\S+\s+:\S+\s+\S+$/;
const BYTE_ORDER_MARK = '\uFEFF';

export function tripleText(edge: Edge, role = edge.role): string {
  return `${edge.source.variable} ${role} ${edge.target?.variable ?? edge.value}`;
}

export function isRecorded(sentence: Sentence, edge: Edge): boolean {
  return sentence.syntax.header.fields.some((field) => records(sentence, field, edge));
}

export function mayHaveRecords(text: string): boolean {
  return text.includes(`::${KEY}`);
}

/** The lines whose edge the graph no longer has. One that holds anything else besides is the annotator's. */
export function outdatedRecords(sentence: Sentence): Lexeme[] {
  if (!mayHaveRecords(sentence.source) || !sentence.isWellFormed) return [];
  const { fields, comments } = sentence.syntax.header;
  return comments.filter((line) => {
    const field = LINE.test(line.text) ? fields.find(({ value }) => encloses(line, value)) : undefined;
    return field && !sentence.edges.some((edge) => records(sentence, field, edge));
  });
}

/** An edge that has been turned round since is the same edge. */
function records(sentence: Sentence, { key, value }: Field, edge: Edge): boolean {
  if (key !== KEY) return false;
  const triple = sentence.nameOf(value).replace(/\s+/g, ' ');
  return (
    triple === tripleText(edge) || triple === `${edge.target?.variable} ${invert(edge.role)} ${edge.source.variable}`
  );
}

/** Adds the line just above the graph. */
export function record({ source, syntax }: Sentence, triple: string): TextEdit {
  const offset = Math.max(syntax.header.end, source.startsWith(BYTE_ORDER_MARK) ? 1 : 0);
  return insert(offset, `# ::${KEY} ${triple}${lineBreakOf(source)}`);
}
