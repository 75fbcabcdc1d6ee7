import { Sentence, type Dialect } from '../graph/sentence';
import { itemsOf, trimmed } from '../syntax/header';
import { HEADINGS, INDENT } from '../syntax/print';
import { hasConflict, SECTION_NAMES, type AlignmentLine, type Section, type SectionName } from '../syntax/tree';
import { applyEdits, type TextEdit } from '../text/edits';
import { countLineBreaks, lineBreakOf, lineEnd, lineStart, nextLineStart } from '../text/lines';
import { encloses, textOf } from '../text/span';
import { alignColumns } from './columns';
import { characterAt, GraphLayout } from './graphs';
import { Spacer } from './spacer';

export interface FormatOptions {
  /** The last graph of an AMR file has no blank line after it. */
  readonly isLast?: boolean;
  /** By default, the one that the block uses. */
  readonly lineBreak?: string | undefined;
}

/** Each dialect's releases indent in their own way. */
export const STEP: Readonly<Record<Dialect, string>> = { amr: ' '.repeat(6), umr: INDENT };

export function formatText(text: string, dialect: Dialect, options?: FormatOptions): string {
  return applyEdits(text, formatSentence(new Sentence(text, dialect), options));
}

/** Edits that change nothing but white space. A graph with a slip keeps its indentation, which shows what was meant. */
export function formatSentence(sentence: Sentence, options: FormatOptions = {}): TextEdit[] {
  const { source, syntax, dialect } = sentence;
  if (hasConflict(syntax)) return [];
  const spacer = new Spacer(source, syntax.comments, options.lineBreak ?? lineBreakOf(source));
  const sections = SECTION_NAMES.flatMap((name) => (syntax.sections[name] ? [{ name, ...syntax.sections[name] }] : []));
  if (!sentence.isSentence || syntax.problems.some(({ code }) => code === 'too-many-blocks')) {
    spacer.keepLines({ start: 0, end: source.length }, isRemark(sentence) ? 0 : 2);
  } else {
    placeHeader(sentence, spacer);
    for (const section of sections.sort((a, b) => a.start - b.start)) placeSection(sentence, section, spacer);
  }
  const isLast = options.isLast && (dialect === 'amr' || !sentence.isSentence);
  spacer.finish(isLast ? 0 : blankLinesAfter(sentence));
  return spacer.edits;
}

export function blankLinesAfter(sentence: Sentence): number {
  if (isRemark(sentence)) return 0;
  return sentence.dialect === 'umr' && sentence.isSentence ? 2 : 1;
}

/** Comments before or after the sentences of a UMR file. The format has no place for a blank line among them. */
function isRemark({ dialect, isSentence, source }: Sentence): boolean {
  return dialect === 'umr' && !isSentence && !/^[ \t\ufeff]*[^#\s]/m.test(source);
}

/** Remarks that are set apart from the words and stand straight above the graph's heading belong to the graph. */
export function graphRemarksStart({ source, syntax: { header, sections }, dialect }: Sentence): number | undefined {
  if (dialect === 'amr' || !sections.graph?.heading || sections.graph.start !== header.end) return undefined;
  let start = header.end;
  for (let at = header.comments.length - 1; at >= 0; at--) {
    const comment = header.comments[at]!;
    if (nextLineStart(source, comment.end) !== start || comment.text.includes('::')) break;
    start = lineStart(source, comment.start);
  }
  if (start === header.end) return undefined;
  const above = source.slice(0, start).trimEnd();
  return above && countLineBreaks(source.slice(above.length, start)) > 1 ? start : undefined;
}

function placeHeader(sentence: Sentence, spacer: Spacer): void {
  const { source, syntax, dialect } = sentence;
  const { header } = syntax;
  if (dialect === 'amr') return spacer.keepLines(header, 1);
  const columns = alignColumns(source, header.lines);
  const remarks = graphRemarksStart(sentence);
  for (let start = 0; start < header.end; start = nextLineStart(source, start)) {
    const line = trimmed(source, start, lineEnd(source, start));
    if (!line.text) continue;
    const labelled = header.lines.find((each) => each.start === line.start);
    const gaps = labelled && columns.get(labelled);
    if (gaps) {
      spacer.onNewLine({ start: line.start, end: labelled.label.end + 1 });
      for (const [item, gap] of gaps) spacer.onSameLine(item, gap);
    } else if (header.number && encloses(line, header.number)) {
      const [first, ...others] = itemsOf(line);
      spacer.onNewLine(first!);
      for (const item of others) spacer.onSameLine(item, ' ');
    } else {
      spacer.onNewLine(line, '', start === remarks ? 1 : 0);
    }
  }
}

function placeSection(sentence: Sentence, section: Section & { name: SectionName }, spacer: Spacer): void {
  const { syntax, dialect } = sentence;
  const { name, heading, body } = section;
  const isSetApart = name !== 'graph' || (dialect === 'umr' && graphRemarksStart(sentence) === undefined);
  if (heading) placeHeading(sentence, section, spacer, isSetApart ? 1 : 0);
  const blankLines = !heading && isSetApart ? 1 : 0;

  const graphs = new GraphLayout(spacer, STEP[dialect]);
  if (syntax.problems.some((problem) => problem.section === name)) {
    spacer.keepLines(body, 0, blankLines);
  } else if (name === 'alignment') {
    syntax.alignments.forEach((line, at) => placeAlignment(sentence, line, spacer, at === 0 ? blankLines : 0));
  } else if (name === 'graph' && syntax.top) {
    spacer.onNewLine(characterAt(syntax.top.start), '', blankLines);
    graphs.node(syntax.top);
  } else if (name === 'document' && syntax.document) {
    spacer.onNewLine(characterAt(syntax.document.start), '', blankLines);
    graphs.document(syntax.document);
  }
}

/** A heading that differs from the specification's only in its spaces is given those spaces. */
function placeHeading(
  { source }: Sentence,
  { name, heading }: Section & { name: SectionName },
  spacer: Spacer,
  blankLines: number,
): void {
  const written = textOf(source, heading!);
  const standard = HEADINGS[name];
  if (written.replace(/\s/g, '') !== standard.replaceAll(' ', '')) return spacer.onNewLine(heading!, '', blankLines);
  let at = heading!.start;
  spacer.onNewLine(characterAt(at), '', blankLines);
  for (const [, gap, character] of standard.slice(1).matchAll(/( ?)(\S)/g)) {
    at = source.indexOf(character!, at + 1);
    spacer.onSameLine(characterAt(at), gap!);
  }
}

function placeAlignment({ source }: Sentence, line: AlignmentLine, spacer: Spacer, blankLines: number): void {
  spacer.onNewLine(line.variable, '', blankLines);
  spacer.onSameLine(characterAt(source.indexOf(':', line.variable.end)), '');
  // The reader has made sure that no space stands between two digits.
  itemsOf(line.value).forEach((item, at) => spacer.onSameLine(item, at === 0 ? ' ' : ''));
}
