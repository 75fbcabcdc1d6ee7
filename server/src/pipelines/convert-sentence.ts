import { Sentence } from '../graph/sentence';
import type { Inference } from '../language/inference';
import { commentedAlignment } from '../predict/alignment/comments';
import { recordProposals } from '../proposals/note-format';
import { reviewNotes } from '../proposals/notes';
import { hasSameSubject } from '../proposals/proposal';
import { addedLine, recordRun, setStatus, statusLine, statusOf } from '../proposals/status';
import { alignNodes } from '../rewrite/alignment';
import { Revision } from '../rewrite/change';
import { commentsOf, NOTE_LABEL } from '../rewrite/note-lines';
import { numberVariables } from '../rewrite/number-variables';
import { Conversion, type ConversionOptions } from '../stages/conversion';
import { currentProposals } from '../stages/current-proposals';
import type { Stage } from '../stages/stage';
import type { TextEdit } from '../text/edits';
import { runAllStages, STAGES } from './stages';
import { printBlock, printHeader, withoutGraphComments } from './umr-layout';

/** An AMR as a UMR block with that number. */
export async function convertToBlock(
  source: Sentence,
  number: number,
  inference: Inference | undefined,
  options: ConversionOptions,
): Promise<Sentence> {
  const numbered = new Revision(source).apply(numberVariables(source, number)).sentence;
  const { sentence, comments } = withoutGraphComments(numbered);
  const conversion = new Conversion(sentence, { ...options, isLeavingAmr: true });
  // A parser's comments may name the variables that have just been changed.
  const given = new Map(commentedAlignment(source));
  if (given.size && !source.nodes.some(({ tree }) => tree.concept?.mark))
    sentence.nodes.forEach((node, at) => conversion.align(node, given.get(source.nodes[at]!)!));
  await runAllStages(conversion, inference);

  // Notes that an earlier step left in the AMR file move down to the graph, where renumbering finds them.
  const notes = commentsOf(sentence).flatMap(({ text }) => (text.startsWith(NOTE_LABEL) ? [text] : []));
  const superseded = [statusLine(sentence), addedLine(sentence)].map((line) => line?.comment.text);
  const header = printHeader(sentence, number, conversion.words)
    .split('\n')
    .filter((line) => !notes.includes(line) && !superseded.includes(line));
  const text = printBlock(header.join('\n'), conversion.sentence, [...comments, ...notes], conversion.openAlignments());
  const block = new Revision(new Sentence(text, 'umr'));
  block.apply(setStatus(block.sentence, 'converted'));
  return block.apply(recordProposals(block.sentence, currentProposals(conversion))).sentence;
}

/** Converts a sentence where it stands. One that has nothing left to convert is not marked. */
export async function convertInPlace(
  conversion: Conversion,
  inference: Inference | undefined,
): Promise<readonly TextEdit[]> {
  await runAllStages(conversion, inference);
  const isUmr = conversion.source.dialect === 'umr';
  if (isUmr && conversion.words.length) conversion.apply(alignNodes(conversion.sentence, conversion.openAlignments()));
  if (conversion.edits.length) conversion.apply(setStatus(conversion.sentence, 'converted'));
  return withNotes(conversion, STAGES);
}

/** All the edits, with a review note for each unsure decision, and a record of the stages that have had their turn. */
export function withNotes(conversion: Conversion, stages: readonly Stage[]): readonly TextEdit[] {
  const isWhole = conversion.options.only === undefined && conversion.edits.length > 0;
  for (const { id } of stages.filter(({ isAdding }) => isAdding && isWhole))
    conversion.apply(recordRun(conversion.sentence, id));
  // A decision that is still open from an earlier run has its note, or has been accepted with its sentence.
  const noted = reviewNotes(conversion.sentence).flatMap(({ proposal, isStale }) =>
    proposal && !isStale ? [proposal] : [],
  );
  const isSettled = !conversion.edits.length && statusOf(conversion.source) !== undefined;
  const proposals = currentProposals(conversion).filter(
    (each) => !isSettled && !noted.some((other) => hasSameSubject(each, other)),
  );
  return conversion.apply(recordProposals(conversion.sentence, proposals)).edits;
}
