import { analyse } from '../language/analysis';
import type { Inference } from '../language/inference';
import { unlessRefused } from '../language/parser';
import { loadAspectModel } from '../predict/aspect/judge';
import { loadLexicon } from '../predict/draft/english/lexicon';
import { hasRun } from '../proposals/status';
import { defineBeforeUse } from '../rewrite/move';
import { renameConcepts } from '../stages/concepts';
import { convertEvenIf } from '../stages/concessions';
import type { Conversion } from '../stages/conversion';
import { convertDegrees } from '../stages/degree';
import { addEventRolesets } from '../stages/event-nouns';
import { annotateEvents } from '../stages/events';
import { addExistence } from '../stages/existence';
import { dateFormerHabits } from '../stages/former-habits';
import { addImplicitParticipants } from '../stages/implicit';
import { takeLikeliestLinks } from '../stages/likeliest-links';
import { convertModals } from '../stages/modals';
import { refineModifiers } from '../stages/modifiers';
import { addNumber } from '../stages/number';
import { dropOpeningAnd } from '../stages/openers';
import { followRelease } from '../stages/practice';
import { convertDomains } from '../stages/predication';
import { convertPronouns } from '../stages/pronouns';
import { markQuestions } from '../stages/questions';
import { describeRoleNouns } from '../stages/role-nouns';
import { renameRoles } from '../stages/roles';
import { convertAsIf } from '../stages/semblance';
import { addQuotes, addSpeaker } from '../stages/speech';
import { decideSplitRoles } from '../stages/split-roles';
import type { Stage } from '../stages/stage';
import { convertVocatives } from '../stages/vocatives';

/** These rename, add and remove nodes. What one does can give another more to do. */
const GRAPH_STAGES: readonly Stage[] = [
  convertAsIf,
  convertEvenIf,
  renameRoles,
  renameConcepts,
  convertVocatives,
  dropOpeningAnd,
  convertDegrees,
  convertDomains,
  addExistence,
  convertModals,
  convertPronouns,
];

/** Each of these runs once, on the finished shape. */
const LATER_STAGES: readonly Stage[] = [
  refineModifiers,
  followRelease,
  describeRoleNouns,
  addEventRolesets,
  addImplicitParticipants,
  addSpeaker,
  addNumber,
  addQuotes,
  markQuestions,
  dateFormerHabits,
  annotateEvents,
];

/** From AMR to UMR, for a converted graph and a drafted one alike. */
export const STAGES: readonly Stage[] = [...GRAPH_STAGES, ...LATER_STAGES];

/** Every stage, with the graph left where it stands. It rejects with a `ModelError` if the models cannot answer. */
export async function runAllStages(conversion: Conversion, inference: Inference | undefined): Promise<void> {
  await consultModels(conversion, inference);
  for (const stage of STAGES) await stage.prepare?.(conversion);
  await decideSplitRoles(conversion);
  for (let before; before !== conversion.sentence;) {
    before = conversion.sentence;
    runInTurn(GRAPH_STAGES, conversion);
  }
  takeLikeliestLinks(conversion);
  runInTurn(LATER_STAGES, conversion);
}

export async function runStage(stage: Stage, conversion: Conversion, inference: Inference | undefined): Promise<void> {
  await consultModels(conversion, inference);
  await stage.prepare?.(conversion);
  stage.run(conversion);
}

/** An annotator who asks at one node gets the stage again. */
export function isDue(stage: Stage, { source, options }: Conversion): boolean {
  return !stage.isAdding || options.only !== undefined || !(options.isBare === true || hasRun(source, stage.id));
}

async function consultModels(conversion: Conversion, inference: Inference | undefined): Promise<void> {
  conversion.insight = { ...conversion.insight, inference };
  if (!inference || conversion.isForeign) return;
  const { words, insight } = conversion;
  const analysis = insight.analysis ?? (words.length ? await unlessRefused(analyse(words, inference)) : undefined);
  const [aspectModel, lexicon] = [await loadAspectModel(inference), await loadLexicon(inference)];
  conversion.insight = { ...insight, analysis, aspectModel, lexicon };
}

/** A stage may read where a node is written, and must find the same when the result is converted again. */
function runInTurn(stages: readonly Stage[], conversion: Conversion): void {
  for (const stage of stages.filter((each) => isDue(each, conversion))) {
    conversion.apply(defineBeforeUse(conversion.sentence));
    stage.run(conversion);
  }
}
