import { skipBlanks } from '../text/lines';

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
  separator: /####################+[ \t]*$/my,
  number: /#[ \t]*::[ \t]*snt\d/y,
  'meta-info': /#[ \t]*meta-info/y,
  id: /#[ \t]*::id\b/y,
  snt: /#[ \t]*::[ \t]?snt(?!\S)/y,
  tok: /#[ \t]*::tok(?!\S)/y,
  'source-text': /#[ \t]*Source File:/y,
} as const satisfies Partial<Record<LineKind, RegExp>>;

/** How a document graph begins, for when its heading is missing. */
export const DOCUMENT_TOP = /[ \t]*\([ \t]*s\d+s0[ \t]*\/[ \t]*sentence(?![^\s)])/y;

const formsOf = (...kinds: (keyof typeof COMMENT_FORMS)[]): { kind: LineKind; form: RegExp }[] =>
  kinds.map((kind) => ({ kind, form: COMMENT_FORMS[kind] }));

/** The forms that a comment can have, by its first character after the # signs and spaces. */
const FORMS_BY_START = new Map([
  [':', formsOf('number', 'id', 'snt', 'tok')],
  ['s', formsOf('graph-heading')],
  ['S', formsOf('graph-heading', 'source-text')],
  ['a', formsOf('alignment-heading', 'graph-heading')],
  ['A', formsOf('alignment-heading', 'graph-heading')],
  ['d', formsOf('document-heading')],
  ['D', formsOf('document-heading')],
  ['m', formsOf('meta-info')],
]);
const ORDINARY_LINES = /(?:[ \t]*[:)][^\r\n]*\r?\n|s\d+[a-z]+\d*: \d[^\r\n]*\r?\n)*/y;
const BRANCH_LINES = /(?:[ \t]*[:)][^\r\n]*\r?\n)*/y;

/** Most lines are branches or alignment lines, which begin nothing, and can be passed over all at once. */
export function afterBranchLines(text: string, start: number, andAlignments: boolean): number {
  const lines = andAlignments ? ORDINARY_LINES : BRANCH_LINES;
  matchAt(lines, text, start);
  return lines.lastIndex;
}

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
      return kindOfComment(text, first);
    case '\n':
    case '\r':
    case undefined:
      return 'blank';
    default:
      return 'text';
  }
}

function kindOfComment(text: string, start: number): LineKind {
  if (text[start + 1] === '#' && matchAt(COMMENT_FORMS.separator, text, start)) return 'separator';
  let at = start + 1;
  while (text[at] === '#') at++;
  const forms = FORMS_BY_START.get(text.charAt(skipBlanks(text, at))) ?? [];
  for (const { kind, form } of forms) if (matchAt(form, text, start)) return kind;
  return 'comment';
}

/** Whether a sticky pattern matches at `offset`; its `lastIndex` is then the end of the match. */
export function matchAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}
