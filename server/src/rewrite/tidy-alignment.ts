import type { Sentence } from '../graph/sentence';
import type { AlignmentLine } from '../syntax/tree';
import { replace, type TextEdit } from '../text/edits';
import { lineEnd } from '../text/lines';
import { textOf } from '../text/span';
import { alignNodes, removeAlignments } from './alignment';
import { Revision } from './change';
import { removeItem } from './layout';

/** One line for each node, in the order of the graph. `wordsOf` proposes the words of a node that has no line yet. */
export function tidyAlignment(
  sentence: Sentence,
  wordsOf: (variable: string) => readonly number[] = () => [],
): readonly TextEdit[] {
  const variables = [...sentence.variables.keys()];
  const orphans = [...sentence.alignments.keys()].filter((variable) => !sentence.variables.has(variable));
  const missing = variables.filter((variable) => !sentence.alignments.has(variable));
  const revision = new Revision(sentence);
  revision.apply(
    alignNodes(
      sentence,
      missing.map((variable) => [variable, wordsOf(variable)]),
    ),
  );
  revision.apply(removeAlignments(revision.sentence, new Set(orphans)));
  revision.apply(repeatedLines(revision.sentence).map((line) => removeItem(revision.sentence, line)));
  return revision.apply(sortLines(revision.sentence, variables)).edits;
}

/** Two lines that disagree are left for the annotator to choose between. */
function repeatedLines(sentence: Sentence): AlignmentLine[] {
  return sentence.syntax.alignments.filter((line) => {
    const first = sentence.alignments.get(sentence.nameOf(line.variable))!;
    return line !== first && line.value.text === first.value.text;
  });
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
