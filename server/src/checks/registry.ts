import type { Check, Family } from './check';
import { alignment } from './alignment';
import { concepts } from './concepts';
import { dialects } from './dialects';
import { events } from './events';
import { header } from './header';
import { layout } from './layout';
import { names } from './names';
import { relations } from './relations';
import { roles } from './roles';
import { syntax } from './syntax';
import { variables } from './variables';

export const FAMILIES: readonly Family[] = [
  syntax,
  variables,
  roles,
  concepts,
  names,
  dialects,
  events,
  alignment,
  relations,
  header,
  layout,
];

export const CHECKS: readonly Check[] = FAMILIES.flatMap((family) => family.checks);

/** The checks that report what a test of the official validator does. */
export function checksFor(testId: string): Check[] {
  return CHECKS.filter(({ code, covers }) => code === testId || covers?.[testId] !== undefined);
}
