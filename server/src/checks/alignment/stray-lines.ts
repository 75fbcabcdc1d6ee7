import type { Sentence } from '../../graph/sentence';
import { removeItem } from '../../rewrite/layout';
import type { AlignmentLine } from '../../syntax/tree';
import { review, safe, type Report } from '../check';
import { closest, replacements } from '../suggestions';

export function alignsNothing({ ranges }: AlignmentLine): boolean {
  return ranges.length > 0 && ranges.every(({ first, last }) => first <= 0 && last <= 0);
}

/** A line with real word numbers may be that of a renamed node, so it is never dropped unasked. */
export function reportStrayLine(sentence: Sentence, line: AlignmentLine, fault: string, report: Report): void {
  const { variable } = line;
  report(variable, `${variable.text} is aligned, but ${fault}.`, {
    fixes: () => {
      const removal = removeItem(sentence, line);
      if (alignsNothing(line)) return [safe('Remove the line', removal)];
      const unlisted = [...sentence.variables.keys()].filter((other) => !sentence.alignments.has(other));
      const guesses = unlisted.length === 1 ? unlisted : closest(variable.text, unlisted);
      return [...replacements(variable, guesses), review('Remove the line', removal)];
    },
  });
}
