import { isRoleset } from '../../graph/nodes';
import type { Node } from '../../graph/sentence';
import type { Precedents } from '../../project/precedents';
import { isNeverEvent } from '../../schema/concepts';
import type { Cursor } from '../cursor';
import { rolePrecedents } from '../precedents';

export interface RoleOption {
  readonly role: string;
  readonly meaning: string;
}

const USUAL_ARGUMENTS = [':ARG0', ':ARG1', ':ARG2', ':ARG3', ':ARG4'];
const EVENT_ATTRIBUTES = [':aspect', ':modal-strength'];

/** The roles that a node can still take, likeliest first: its frame's own arguments, with their meanings, lead, and precedents follow. */
export function rolesFor(
  { vocabulary, sentence }: Cursor,
  { concept, edges }: Pick<Node, 'concept' | 'edges'>,
  precedents?: Precedents,
): RoleOption[] {
  const roleset = vocabulary.roleset(concept);
  const isEvent = isRoleset(concept) && !isNeverEvent(concept);
  const nextOf = (family: string): string =>
    `${family}${edges.filter(({ role }) => role.startsWith(family)).length + 1}`;
  const usual = (vocabulary.concept(concept)?.roles ?? []).map((role) =>
    role.replace(/^(:op|:snt)\d+$/, (_, family: string) => nextOf(family)),
  );
  const general = vocabulary
    .roles(sentence.dialect)
    .filter(({ kind }) => kind !== 'date')
    .map(({ name }) => name);
  const { own, general: habitual } = rolePrecedents(precedents, concept);
  // A project without frames may use no numbered argument at all.
  const usesFrames = !habitual.length || habitual.find((role) => role === ':actor' || role === ':ARG0') === ':ARG0';
  const isNumbered = isRoleset(concept) && usesFrames;
  const roles = new Set([
    ...Object.keys(roleset?.arguments ?? {}),
    ...own,
    ...(isNumbered && !roleset ? USUAL_ARGUMENTS : []),
    ...usual,
    ...(usesFrames ? [] : habitual.filter((role) => !role.startsWith(':ARG'))),
    ...(isEvent && sentence.dialect === 'umr' ? EVENT_ATTRIBUTES : []),
    ...habitual.filter((role) => !role.startsWith(':ARG')),
    ...general,
    ...(roleset ? [] : USUAL_ARGUMENTS),
    nextOf(':op'),
    ...USUAL_ARGUMENTS.map((role) => `${role}-of`),
  ]);
  return [...roles]
    .filter(
      (role) => vocabulary.role(role)?.repeats ?? (role.endsWith('-of') || !edges.some((edge) => edge.role === role)),
    )
    .map((role) => ({
      role,
      meaning:
        roleset?.arguments[role] ??
        vocabulary.role(role)?.meaning ??
        `This is the ${role.slice(0, -3)} of what follows.`,
    }));
}
