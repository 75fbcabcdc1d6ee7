import type { Sentence } from '../graph/sentence';
import { replace, type TextEdit } from '../text/edits';
import { lineEnd } from '../text/lines';
import { textOf } from '../text/span';
import { alignNodes, removeAlignments } from './alignment';
import { Draft } from './change';

/** One line for each node, in the order of the graph. `wordsOf` proposes the words of a node that has no line yet. */
export function tidyAlignment(
  sentence: Sentence,
  wordsOf: (variable: string) => readonly number[] = () => [],
): readonly TextEdit[] {
  const variables = [...sentence.variables.keys()];
  const orphans = [...sentence.alignments.keys()].filter((variable) => !sentence.variables.has(variable));
  const missing = variables.filter((variable) => !sentence.alignments.has(variable));
  const draft = new Draft(sentence);
  draft.apply(
    alignNodes(
      sentence,
      missing.map((variable) => [variable, wordsOf(variable)]),
    ),
  );
  draft.apply(removeAlignments(draft.sentence, new Set(orphans)));
  return draft.apply(sortLines(draft.sentence, variables)).edits;
}

/** A comment at the end of a line moves with it. */
function sortLines(sentence: Sentence, variables: readonly string[]): TextEdit[] {
  const { source, syntax } = sentence;
  const lines = syntax.alignments.map(({ start, variable }) => ({
    start,
    end: lineEnd(source, start),
    rank: variables.indexOf(sentence.nameOf(variable)),
  }));
  const sorted = lines.toSorted((a, b) => a.rank - b.rank);
  return lines.flatMap((line, at) => (sorted[at] === line ? [] : [replace(line, textOf(source, sorted[at]!))]));
}
