import { isRoleset } from '../../graph/nodes';
import type { Node } from '../../graph/sentence';
import { isNeverEvent } from '../../schema/concepts';
import type { Cursor } from '../cursor';

export interface RoleOption {
  readonly role: string;
  readonly meaning: string;
}

const USUAL_ARGUMENTS = [':ARG0', ':ARG1', ':ARG2', ':ARG3', ':ARG4'];
const EVENT_ATTRIBUTES = [':aspect', ':modal-strength'];

/** The roles that a node can still take, likeliest first: its frame's own arguments, with their meanings, lead. */
export function rolesFor(
  { vocabulary, sentence }: Cursor,
  { concept, edges }: Pick<Node, 'concept' | 'edges'>,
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
  const roles = new Set([
    ...(roleset ? Object.keys(roleset.arguments) : isRoleset(concept) ? USUAL_ARGUMENTS : []),
    ...usual,
    ...(isEvent && sentence.dialect === 'umr' ? EVENT_ATTRIBUTES : []),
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
