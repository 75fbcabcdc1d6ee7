import { endsLine, nextLineStart, skipBlanks } from '../text/lines';
import { HEADINGS } from './print';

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
  /** One of the lines with which git marks the two sides of a merge conflict. */
  | 'conflict-marker'
  /** Begins with an opening bracket. */
  | 'open'
  /** Begins with a role or a closing bracket, so it continues a graph. */
  | 'continuation'
  | 'text';

/** A heading can have the start of its section after it. With any other text there, it is only a comment. */
const heading = (name: RegExp, content: RegExp): RegExp =>
  new RegExp(`#+[ \\t]*(?:${name.source})[^\\S\\r\\n]*(?::(?=[^\\S\\r\\n]*(?:$|#|${content.source}))|$)`, 'imy');
const GRAPH_START = /\([ \t]*[^\s/]*[ \t]*(?:\/|$)/;

/** Each matches up to where the line's own content would begin. */
export const COMMENT_FORMS = {
  'graph-heading': heading(/sentence[ _-]level[ _-]graph|AMR graph/, GRAPH_START),
  'alignment-heading': heading(/alignments?/, /[^\s:]+[ \t]*:[ \t]*-?\d[-\d, \t]*(?:$|#)/),
  'document-heading': heading(/document[ _-]level[ _-](?:annotation|graph)/, GRAPH_START),
  separator: /####################+[^\S\r\n]*$/my,
  number: /#[ \t]*::[ \t]*snt\d/y,
  'meta-info': /#[ \t]*meta-info\b/y,
  id: /#[ \t]*::id\b/y,
  snt: /#[ \t]*::[ \t]?snt(?!\S)/y,
  tok: /#[ \t]*::tok(?!\S)/y,
  'source-text': /#[ \t]*Source File:/y,
} as const satisfies Partial<Record<LineKind, RegExp>>;

/** How a document graph begins, for when its heading is missing. */
export const DOCUMENT_TOP = /[ \t]*\([ \t]*s\d+s0[ \t]*\/[ \t]*sentence(?![^\s)])/y;

export const TOKEN_LINE = /(?:Index|Words):/y;
export const ALIGNMENT_LINE = /s\d+[^\s:()]*:[ \t]*-?\d/y;
const CONFLICT_MARKER = /(?:<{7,}|>{7,}|\|{7,})(?: [^<>\r\n]|[ \t]*$)|={7}[ \t]*$/my;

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

/** What the line that begins at `start` is, judged without the lines above it. */
export function kindOfLine(text: string, start: number): LineKind {
  const first = skipBlanks(text, start);
  switch (text[first]) {
    case ':':
    case ')':
      return 'continuation';
    case '(':
      return 'open';
    case '#':
      return kindInPlace(kindOfComment(text, first), text, first);
    case '<':
    case '=':
    case '>':
    case '|':
      return matchAt(CONFLICT_MARKER, text, first) ? 'conflict-marker' : 'text';
    case '\n':
    case '\r':
    case undefined:
      return 'blank';
    default:
      return 'text';
  }
}

/** A loosely written heading, such as `# Alignment`, is a comment when the words or the graph come next. */
function kindInPlace(kind: LineKind, text: string, start: number): LineKind {
  if (kind !== 'alignment-heading' && kind !== 'document-heading') return kind;
  if (text.startsWith(kind === 'alignment-heading' ? HEADINGS.alignment : HEADINGS.document, start)) return kind;
  for (let line = nextLineStart(text, start); line < text.length; line = nextLineStart(text, line)) {
    const first = skipBlanks(text, line);
    if (endsLine(text, line)) continue;
    if (text[first] !== '#') {
      const isGraph = text[first] === ':' || (text[first] === '(' && !matchAt(DOCUMENT_TOP, text, line));
      return matchAt(TOKEN_LINE, text, line) || (isGraph && kind === 'alignment-heading') ? 'comment' : kind;
    }
    const next = kindOfComment(text, first);
    if (next !== 'comment') return next === 'graph-heading' ? 'comment' : kind;
  }
  return kind;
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
