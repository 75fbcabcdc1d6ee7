import type { Sentence } from '../graph/sentence';
import type { Lexeme } from '../syntax/tree';
import { insert, type TextEdit } from '../text/edits';
import { lineBreakOf, lineStart, startsLine } from '../text/lines';
import { variablesOfDifference } from './difference-lines';

export const NOTE_LABEL = '# review:';

/** `# review: s1g / go-02 [:goal 60% | :recipient 40%] s1h (a reason)`; docs/drafts.md describes the forms. */
const NOTE =
  /^#\s*review:\s*(?<variable>[^\s/]+)\s*\/\s*(?<before>[^[\]]*)\[(?<options>[^[\]]+)\]\s*(?<target>[^\s()]+)?\s*(?:\((?<reason>.*)\)\s*)?$/d;

/** A review comment, cut into its parts. */
export interface NoteLine {
  readonly comment: Lexeme;
  readonly variable: Lexeme;
  /** What stands between the slash and the options: nothing, a concept, or a concept and a role. */
  readonly before: Lexeme;
  readonly options: Lexeme;
  readonly target: Lexeme | undefined;
  readonly reason: Lexeme | undefined;
}

export function commentsOf({ syntax }: Sentence): Lexeme[] {
  return [...syntax.header.comments, ...syntax.comments];
}

export function mayHaveNotes(text: string): boolean {
  return text.includes('review:');
}

export function noteLines(sentence: Sentence): NoteLine[] {
  if (!mayHaveNotes(sentence.source)) return [];
  return commentsOf(sentence).flatMap((comment) => {
    const spans = NOTE.exec(comment.text)?.indices?.groups;
    if (!spans) return [];
    const part = (name: string): Lexeme | undefined => {
      const [from, to] = spans[name] ?? [];
      if (from === undefined || to === undefined) return undefined;
      return { start: comment.start + from, end: comment.start + to, text: comment.text.slice(from, to) };
    };
    const [variable, before, options] = [part('variable')!, part('before')!, part('options')!];
    return [{ comment, variable, before, options, target: part('target'), reason: part('reason') }];
  });
}

/** The variables in review comments, which follow when one is renamed. */
export function notedVariables(sentence: Sentence): Lexeme[] {
  return [
    ...noteLines(sentence).flatMap(({ variable, target }) => (target ? [variable, target] : [variable])),
    ...commentsOf(sentence).flatMap(variablesOfDifference),
  ];
}

/** Puts comment lines just above the graph, the one place in it where the UMR format allows them. */
export function commentAboveGraph({ source, top }: Sentence, lines: readonly string[]): TextEdit[] {
  if (!top || !lines.length) return [];
  const lineBreak = lineBreakOf(source);
  const text = lines.map((line) => line + lineBreak).join('');
  const { start } = top.tree;
  if (!startsLine(source, start)) return [insert(start, lineBreak + text)];
  return [insert(Math.max(lineStart(source, start), source.startsWith('\uFEFF') ? 1 : 0), text)];
}
