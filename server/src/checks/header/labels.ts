import type { Sentence } from '../../graph/sentence';
import { renamed } from '../../schema/spellings';
import type { LabelledLine, Lexeme } from '../../syntax/tree';
import { sharedBetweenChecks } from '../sharing';

const STANDARD =
  /^(?:Index|Words|Part of Speech|Morphemes|Morpheme Category|Sentence|(?:Word|Morpheme|Sentence) Gloss \([a-z]{2,3}\))$/;
/** UMR 1.0 wrote these with no colon. */
const WITHOUT_COLON = /^(?:Words|Morphemes|Morpheme Gloss ?\(\w+\)|Morpheme Cat|Word Gloss|tx|mb|ge|ps|tr)(?=[ \t]+\S)/;

export function isStandardLabel(label: string): boolean {
  return label === 'Words' || label === 'Index' || STANDARD.test(label);
}

/** The label of a header line that has no colon after it. */
export function oldLabelOf(line: Lexeme): Lexeme | undefined {
  const text = WITHOUT_COLON.exec(line.text)?.[0];
  return text === undefined ? undefined : { text, start: line.start, end: line.start + text.length };
}

export function currentLabel(label: string): string {
  return isStandardLabel(label) ? label : (renamed('labels', label.replace(' (', '(')) ?? label);
}

/** The lines whose label, in today's spelling, begins like this. */
export function linesOf(sentence: Sentence, prefix: string): LabelledLine[] {
  return sentence.syntax.header.lines.filter(({ label }) => currentLabel(label.text).startsWith(prefix));
}

export const wordCount = sharedBetweenChecks((sentence: Sentence): number => {
  const words = sentence.line('Words');
  return words ? countItems(words) : sentence.tokens.length;
});

/** Counts as `itemsOf` splits, without making the items. */
export function countItems({ text }: Lexeme): number {
  let count = 0;
  let wasBlank = true;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isBlank = code === 32 || code === 9;
    if (wasBlank && !isBlank) count++;
    wasBlank = isBlank;
  }
  return count;
}
