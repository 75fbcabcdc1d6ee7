import type { Frames } from '../schema/frames';
import type { Project } from '../schema/project-schema';
import type { Check, Level } from './check';

export interface Settings {
  /** The project file's content, with the profile that the user asked for, if any, in place of its own. */
  readonly project: Project;
  readonly frames?: Frames | undefined;
}

export function isStrict({ profile }: Project): boolean {
  return profile === 'strict';
}

export function levelOf(check: Check, project: Project): Level {
  return project.checks?.[check.code] ?? (isStrict(project) ? check.strictLevel : undefined) ?? check.level;
}
