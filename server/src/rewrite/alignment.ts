import type { Sentence } from '../graph/sentence';
import { printRanges } from '../syntax/print';
import { replace, type TextEdit } from '../text/edits';
import { removeItem } from './layout';
import { appendToSection } from './sections';

/** Sets each variable's words, counted from 0, adding the lines that are missing. */
export function alignNodes(sentence: Sentence, words: Iterable<readonly [string, readonly number[]]>): TextEdit[] {
  const edits: TextEdit[] = [];
  const added: string[] = [];
  for (const [variable, positions] of words) {
    const line = sentence.alignments.get(variable);
    const ranges = printRanges(positions);
    if (!line) added.push(`${variable}: ${ranges}`);
    else if (line.value.text !== ranges) edits.push(replace(line, `${variable}: ${ranges}`));
  }
  return added.length ? [...edits, appendToSection(sentence, 'alignment', added)] : edits;
}

/** Gives new nodes an empty alignment line each, unless the sentence is not being aligned at all. */
export function listAsUnaligned(sentence: Sentence, variables: readonly string[]): TextEdit[] {
  if (!sentence.syntax.alignments.length) return [];
  return alignNodes(
    sentence,
    variables.map((variable) => [variable, []]),
  );
}

export function removeAlignments(sentence: Sentence, variables: ReadonlySet<string>): TextEdit[] {
  return sentence.syntax.alignments
    .filter((line) => variables.has(sentence.nameOf(line.variable)))
    .map((line) => removeItem(sentence, line));
}
