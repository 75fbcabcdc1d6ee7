import type { Dialect } from '../graph/sentence';
import type { Project } from '../schema/project-schema';
import { Vocabulary } from '../schema/vocabulary';
import type { Check, Severity } from './check';
import { CHECKS } from './registry';
import { isStrict, levelOf, type Settings } from './settings';
import { RelevanceFilter } from './relevance';
import { mergeConflict } from './syntax/merge-conflict';

export interface Enabled {
  readonly check: Check;
  readonly severity: Severity;
  readonly isFileWide: boolean;
  /** Its place in `Relevance.relevant`, or 0 if it runs on every sentence. */
  readonly bit: number;
}

/** What follows from the settings for the files of one dialect. */
export interface Plan {
  readonly strict: boolean;
  readonly vocabulary: Vocabulary;
  readonly filter: RelevanceFilter;
  /** The checks of one block, by how well it could be read. */
  readonly inSentence: Readonly<Record<'sound' | 'withSlips' | 'inConflict', readonly Enabled[]>>;
  readonly acrossSentences: readonly Enabled[];
  readonly inRelatedSentences: readonly Enabled[];
}

const plans = new WeakMap<Project, { dialect: Dialect; plan: Plan }[]>();

/** The files of a project share a plan, and with it all that has been looked up about its roles and concepts. */
export function planFor({ project, frames }: Settings, dialect: Dialect): Plan {
  const known = plans.get(project) ?? [];
  const found = known.find((each) => each.dialect === dialect && each.plan.vocabulary.frames === frames);
  if (found) return found.plan;
  const plan = makePlan(project, new Vocabulary(project, frames), dialect);
  plans.set(project, [...known, { dialect, plan }]);
  return plan;
}

function makePlan(project: Project, vocabulary: Vocabulary, dialect: Dialect): Plan {
  const strict = isStrict(project);
  const checks = CHECKS.filter((check) => levelOf(check, project) !== 'off' && (check.dialect ?? dialect) === dialect);
  const filter = new RelevanceFilter(checks, vocabulary, dialect, strict);
  const enabled = checks.map((check) => ({
    check,
    severity: levelOf(check, project) as Severity,
    isFileWide: !strict && check.oncePerFile === true,
    bit: filter.bitOf(check),
  }));
  const inSentence = enabled.filter(({ check }) => 'inSentence' in check);
  return {
    strict,
    vocabulary,
    filter,
    inSentence: {
      sound: inSentence.filter(({ check }) => !check.reportsSlips),
      withSlips: inSentence,
      inConflict: inSentence.filter(({ check }) => check === mergeConflict),
    },
    acrossSentences: enabled.filter(({ check }) => 'acrossSentences' in check),
    inRelatedSentences: enabled.filter(({ check }) => 'inRelatedSentences' in check),
  };
}
