import { MAX_WORD } from '../../rewrite/move-words';
import { printRanges } from '../../syntax/print';
import type { AlignmentLine } from '../../syntax/tree';
import { replace } from '../../text/edits';
import { review, safe, type Check } from '../check';
import { withAlignment } from '../examples';
import { alignsNothing } from './stray-lines';

export const invalidTokenRange: Check = {
  code: 'invalid-token-range',
  summary: 'An alignment is not written as rising ranges of word numbers.',
  reason: 'Words count from 1, and no words are written `0-0`. Ranges that only need tidying are a warning by default.',
  level: 'error',
  fix: "Writes the same words as proper ranges, and UMR 1.0's `-1--1` as `0-0` (safe).",
  example: { wrong: withAlignment('s1b: 2-2', 's1d: -1--1'), right: withAlignment('s1b: 2-2', 's1d: 0-0') },
  inSentence({ sentence, strict }, report) {
    for (const line of sentence.syntax.alignments) {
      if (isProper(line)) continue;
      const { value, ranges } = line;
      const isClear =
        alignsNothing(line) ||
        ranges.every(({ first, last }) => (first > 0 && first <= last) || (first === 0 && last === 0));
      const isSmall = ranges.every(({ first, last }) => Math.max(first, last) < MAX_WORD);
      const proper = isSmall ? printRanges(wordsOf(line)) : '0-0';
      report(
        value,
        `${value.text} is not a proper alignment. ${isClear ? 'Write' : 'Did you mean'} ${proper}${isClear ? '.' : '?'}`,
        {
          atMost: !strict && isClear && !alignsNothing(line) ? 'warning' : undefined,
          fixes: () => [(isClear && isSmall ? safe : review)(`Change to ${proper}`, replace(value, proper))],
        },
      );
    }
  },
};

function isProper({ value, ranges }: AlignmentLine): boolean {
  if (value.text === '0-0') return true;
  let previous = -1;
  for (const { first, last, start, end } of ranges) {
    // A single number, or spaces inside the range, make it shorter or longer than this.
    const isWrittenInFull = end - start === digitCount(first) + 1 + digitCount(last);
    if (first < 1 || last < first || first <= previous + 1 || !isWrittenInFull) return false;
    previous = last;
  }
  return true;
}

function digitCount(number: number): number {
  return number < 10 ? 1 : number < 100 ? 2 : String(number).length;
}

function wordsOf({ ranges }: AlignmentLine): number[] {
  const words: number[] = [];
  for (const { first, last } of ranges) {
    for (let word = Math.max(1, Math.min(first, last)); word <= Math.max(first, last); word++) words.push(word - 1);
  }
  return words;
}
