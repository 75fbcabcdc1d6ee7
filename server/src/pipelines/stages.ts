import { loadAspectModel } from '../predict/aspect/judge';
import type { Inference } from '../language/inference';
import { recordDoubts } from '../proposals/doubt';
import { alignNodes } from '../rewrite/alignment';
import { defineBeforeUse } from '../rewrite/move';
import type { TextEdit } from '../text/edits';
import type { Conversion } from '../stages/conversion';
import { ATTRIBUTE_STAGES, GRAPH_STAGES, STAGES } from '../stages';
import { decideSplitRoles } from '../stages/split-roles';
import type { Stage } from '../stages/stage';
import { isEnglish, parseText } from '../predict/words';

/** Asks the models about the sentence's words. It rejects with a `ModelError` if they cannot answer. */
export async function consultModels(conversion: Conversion, inference: Inference | undefined): Promise<void> {
  const { words, nodes } = conversion;
  const isForeign = !(await isEnglish(words, inference));
  conversion.insight = { isForeign, inference };
  if (!inference || isForeign || !nodes.some((node) => STAGES.some((stage) => stage.wantsModels?.(node)))) return;
  const parsed = words.length ? await parseText(words, inference) : undefined;
  conversion.insight = { ...conversion.insight, parsed, aspectModel: await loadAspectModel(inference) };
}

/** Every stage, with the graph left where it stands. */
export async function runAllStages(conversion: Conversion, inference: Inference | undefined): Promise<void> {
  await consultModels(conversion, inference);
  for (const stage of STAGES) await stage.prepare?.(conversion);
  await decideSplitRoles(conversion);
  for (let before; before !== conversion.sentence;) {
    before = conversion.sentence;
    runInTurn(GRAPH_STAGES, conversion);
  }
  runInTurn(ATTRIBUTE_STAGES, conversion);
}

/** A stage may read where a node is written, and must find the same when the result is converted again. */
function runInTurn(stages: readonly Stage[], conversion: Conversion): void {
  for (const stage of stages) {
    conversion.apply(defineBeforeUse(conversion.sentence));
    stage.run(conversion);
  }
}

export async function runStage(stage: Stage, conversion: Conversion, inference: Inference | undefined): Promise<void> {
  await consultModels(conversion, inference);
  await stage.prepare?.(conversion);
  stage.run(conversion);
}

/** Gives every node an alignment line. */
export function writeAlignment(conversion: Conversion): void {
  const { sentence } = conversion;
  conversion.apply(alignNodes(sentence, conversion.openAlignments()));
}

/** All the edits, with a review note for each unsure decision. */
export function finished(conversion: Conversion): readonly TextEdit[] {
  return conversion.apply(recordDoubts(conversion.sentence, conversion.doubts)).edits;
}
