import { lineEnd, nextLineStart, skipBlanks } from '../text/lines';
import { trimmed } from './header';
import {
  afterBranchLines,
  ALIGNMENT_LINE,
  COMMENT_FORMS,
  DOCUMENT_TOP,
  kindOfLine,
  matchAt,
  type LineKind,
} from './line-kinds';
import type { Lexeme, Problem, Section, SectionName } from './tree';

const HEADED: Partial<Record<LineKind, SectionName>> = {
  'graph-heading': 'graph',
  'alignment-heading': 'alignment',
  'document-heading': 'document',
};
const HEADING_FORMS = {
  graph: COMMENT_FORMS['graph-heading'],
  alignment: COMMENT_FORMS['alignment-heading'],
  document: COMMENT_FORMS['document-heading'],
};
const NODE_WITHOUT_BRACKET = /[ \t]*\p{L}[\p{L}\d]{0,7}[ \t]*\/[ \t]*[^\s:]+[ \t]*(?:[:)]|$)/muy;
/** A line such as "(second draft, unchecked)" is a title, not a graph. */
const BRACKETED_PROSE = /[ \t]*\([^\s/:()]+ [^/:()\r\n]+ [^/:()\r\n]+\)[^/:\r\n]*$/my;

export interface Outline {
  readonly headerEnd: number;
  readonly sections: Partial<Record<SectionName, Section>>;
  readonly problems: Problem[];
}

/** Finds a block's sections by their headings, or by their look where a heading is missing. */
export function findSections(text: string): Outline {
  const starts: { name: SectionName; start: number; heading: Lexeme | undefined }[] = [];
  const markers: Lexeme[] = [];
  let current: SectionName | undefined;
  let isRawText = false;
  const nextLine = (line: number): number =>
    current ? afterBranchLines(text, nextLineStart(text, line), current !== 'graph') : nextLineStart(text, line);
  for (let line = 0; line < text.length; line = nextLine(line)) {
    const kind = kindOfLine(text, line);
    if (kind === 'conflict-marker') markers.push(trimmed(text, line, lineEnd(text, line)));
    if (kind === 'source-text' && line === 0) isRawText = true;
    if (isRawText) continue;
    const headed = HEADED[kind];
    const name = headed ?? sectionWithoutHeading(text, line, kind, current);
    if (!name) continue;
    starts.push({ name, start: line, heading: headed && headingAt(text, line, headed) });
    current = name;
  }

  // A row of equals signs by itself can underline a title.
  if (markers.some((marker) => marker.text[0] !== '=' || marker.start > (starts[0]?.start ?? Infinity)))
    return conflictOutline(text, markers);

  const outline: Outline = { headerEnd: starts[0]?.start ?? text.length, sections: {}, problems: [] };
  starts.forEach(({ name, start, heading }, index) => {
    const end = starts[index + 1]?.start ?? text.length;
    if (!outline.sections[name]) {
      outline.sections[name] = { start, end, heading, body: { start: heading?.end ?? start, end } };
      return;
    }
    const message = `This sentence already has ${SECTION_NOUNS[name]}. Merge the two, or start a new sentence here.`;
    outline.problems.push({ code: 'too-many-blocks', section: name, start, end: heading?.end ?? start + 1, message });
  });
  return outline;
}

/** The two sides of a conflict cannot be read as one sentence, so all of the block counts as a graph with a slip. */
function conflictOutline(text: string, markers: readonly Lexeme[]): Outline {
  const whole = { start: 0, end: text.length };
  const message =
    'This is a merge conflict from git. Keep the lines that you want, and delete those that begin with <<<<<<<, ======= and >>>>>>>.';
  const problems = markers
    .filter((marker, at) => at === 0 || marker.text[0] === '<')
    .map(({ start, end }): Problem => ({ code: 'merge-conflict', section: 'graph', start, end, message }));
  return { headerEnd: 0, sections: { graph: { ...whole, heading: undefined, body: whole } }, problems };
}

const SECTION_NOUNS = { graph: 'a sentence graph', alignment: 'an alignment block', document: 'a document graph' };

function headingAt(text: string, line: number, name: SectionName): Lexeme {
  const form = HEADING_FORMS[name];
  const start = skipBlanks(text, line);
  matchAt(form, text, start);
  return { start, end: form.lastIndex, text: text.slice(start, form.lastIndex) };
}

function sectionWithoutHeading(
  text: string,
  line: number,
  kind: LineKind,
  current: SectionName | undefined,
): SectionName | undefined {
  if (current === undefined) {
    if (kind === 'open') return matchAt(BRACKETED_PROSE, text, line) ? undefined : 'graph';
    return kind === 'continuation' || (kind === 'text' && matchAt(NODE_WITHOUT_BRACKET, text, line))
      ? 'graph'
      : undefined;
  }
  if (kind === 'open' && current !== 'document' && matchAt(DOCUMENT_TOP, text, line)) return 'document';
  if (kind === 'text' && current === 'graph' && matchAt(ALIGNMENT_LINE, text, line)) return 'alignment';
  return undefined;
}
