import type { Sentence } from '../../graph/sentence';
import { sharedBetweenChecks } from '../sharing';

// Looking back from each line break is much faster than looking ahead from each space.
const AFTER_WHITE_SPACE = /\n(?<=[^\S\r]\r?\n|\x85\r?\n)/g;

/** The offset after each line that is blank or ends with white space. */
export const untidyLineEnds = sharedBetweenChecks(({ source }: Sentence): readonly number[] => {
  const ends: number[] = [];
  for (AFTER_WHITE_SPACE.lastIndex = 0; AFTER_WHITE_SPACE.test(source);) ends.push(AFTER_WHITE_SPACE.lastIndex);
  return ends;
});
