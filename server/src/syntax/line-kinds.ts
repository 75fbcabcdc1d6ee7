import { lineEnd, skipBlanks } from '../text/lines';

export type LineKind =
  | 'blank'
  | 'separator'
  | 'meta-info'
  | 'number'
  | 'id'
  | 'snt'
  | 'tok'
  | 'graph-heading'
  | 'alignment-heading'
  | 'document-heading'
  | 'source-text'
  | 'comment'
  /** Begins with an opening bracket. */
  | 'open'
  /** Begins with a role or a closing bracket, so it continues a graph. */
  | 'continuation'
  | 'text';

/** Each matches up to where the line's own content would begin. */
export const COMMENT_FORMS = {
  'graph-heading': /#+[ \t]*(?:sentence[ _-]level[ _-]graph|AMR graph)[ \t]*(?::|$)/imy,
  'alignment-heading': /#+[ \t]*alignments?[ \t]*(?::|$)/imy,
  'document-heading': /#+[ \t]*document[ _-]level[ _-](?:annotation|graph)[ \t]*(?::|$)/imy,
  separator: /#{20,}[ \t]*$/my,
  number: /#[ \t]*::[ \t]*snt\d/y,
  'meta-info': /#[ \t]*meta-info/y,
  id: /#[ \t]*::id\b/y,
  snt: /#[ \t]*::[ \t]?snt(?!\S)/y,
  tok: /#[ \t]*::tok(?!\S)/y,
  'source-text': /#[ \t]*Source File:/y,
} as const satisfies Partial<Record<LineKind, RegExp>>;

/** How a document graph begins, for when its heading is missing. */
export const DOCUMENT_TOP = /[ \t]*\([ \t]*s\d+s0[ \t]*\/[ \t]*sentence(?![^\s)])/y;

const commentForms = Object.entries(COMMENT_FORMS) as [LineKind, RegExp][];

/** What the line that begins at `start` is, judged without its neighbours. */
export function kindOfLine(text: string, start: number): LineKind {
  const first = skipBlanks(text, start);
  switch (text[first]) {
    case ':':
    case ')':
      return 'continuation';
    case '(':
      return 'open';
    case '#':
      return commentForms.find(([, form]) => matchAt(form, text, first))?.[0] ?? 'comment';
    default:
      return lineEnd(text, first) === first ? 'blank' : 'text';
  }
}

/** Whether a sticky pattern matches at `offset`; its `lastIndex` is then the end of the match. */
export function matchAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}
