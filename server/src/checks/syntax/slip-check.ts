import type { Sentence } from '../../graph/sentence';
import type { Change } from '../../rewrite/change';
import type { Problem, ProblemCode } from '../../syntax/tree';
import { review, type Check } from '../check';

/** The reader finds these faults as it gets past them. Where a bracket belongs is a guess, so no repair is safe. */
export function slipCheck(
  entry: Omit<Check, 'code' | 'level'> & { code: ProblemCode },
  otherFixes?: (sentence: Sentence, problem: Problem) => Change[],
): Check {
  return {
    ...entry,
    level: 'error',
    reportsSlips: true,
    inSentence({ sentence }, report) {
      for (const problem of sentence.syntax.problems) {
        if (problem.code !== entry.code) continue;
        const { message, repair } = problem;
        report(problem, message, {
          fixes: () => (repair ? [review(repair.title, ...repair.edits)] : (otherFixes?.(sentence, problem) ?? [])),
        });
      }
    },
  };
}
