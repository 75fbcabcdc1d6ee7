import type { Sentence } from '../graph/sentence';
import type { Lexeme } from '../syntax/tree';

export const NOTE_LABEL = '# review:';

/** `# review: s1g / go-02 [:goal 60% | :recipient 40%] s1h`; docs/conversion.md describes the three forms. */
const NOTE =
  /^#\s*review:\s*(?<variable>[^\s/]+)\s*\/\s*(?<before>[^[\]]*)\[(?<options>[^[\]]+)\]\s*(?<target>\S+)?\s*$/d;

/** A review comment, cut into its parts. */
export interface NoteLine {
  readonly comment: Lexeme;
  readonly variable: Lexeme;
  /** What stands between the slash and the options: nothing, a concept, or a concept and a role. */
  readonly before: Lexeme;
  readonly options: Lexeme;
  readonly target: Lexeme | undefined;
}

export function noteLines({ source, syntax }: Sentence): NoteLine[] {
  if (!source.includes('review:')) return [];
  return [...syntax.header.comments, ...syntax.comments].flatMap((comment) => {
    const spans = NOTE.exec(comment.text)?.indices?.groups;
    if (!spans) return [];
    const [variable, before, options, target] = ['variable', 'before', 'options', 'target'].map((name) => {
      const [from, to] = spans[name] ?? [];
      if (from === undefined || to === undefined) return undefined;
      return { start: comment.start + from, end: comment.start + to, text: comment.text.slice(from, to) };
    });
    return [{ comment, variable: variable!, before: before!, options: options!, target }];
  });
}

/** The variables in review comments, which follow when one is renamed. */
export function notedVariables(sentence: Sentence): Lexeme[] {
  return noteLines(sentence).flatMap(({ variable, target }) => (target ? [variable, target] : [variable]));
}
