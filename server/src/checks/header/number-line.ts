import type { Sentence } from '../../graph/sentence';
import { trimmed } from '../../syntax/header';
import type { Lexeme } from '../../syntax/tree';
import { lineEnd } from '../../text/lines';

/** The words on the line `# :: snt1 ...`, where UMR-Writer and UMR 1.0 put them. */
export function wordsAfterNumber({ source, syntax }: Sentence): Lexeme | undefined {
  const { number } = syntax.header;
  if (!number) return undefined;
  const rest = trimmed(source, number.end, lineEnd(source, number.end));
  const repeated = /^::\s*snt\d+/.exec(rest.text)?.[0].length ?? 0;
  const words = trimmed(source, rest.start + repeated, rest.end);
  return words.text ? words : undefined;
}
