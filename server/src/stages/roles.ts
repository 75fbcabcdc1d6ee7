import { choiceOf } from '../graph/draft';
import type { Edge } from '../graph/sentence';
import { baseRole, invert, isInverse, linkOf } from '../graph/triples';
import { renameRole } from '../rewrite/branches';
import { counterparts } from '../schema/roles';
import { asMap } from '../text/tables';
import { RULES } from './rules';
import { allAtOnce } from './stage';

const LOOSE_ROLES = asMap(RULES.looseRoles);

/** `:location` to `:place`, and the like. */
export const renameRoles = allAtOnce({
  id: 'Roles',
  title: 'Rename AMR roles',
  applies: (node) => node.edges.some((edge) => namesFor(edge).length > 0),
  convert: (node, conversion) =>
    node.edges.flatMap((edge) => {
      const names = namesFor(edge);
      if (!names.length) return [];
      const about = { variable: node.variable, target: edge.target?.variable };
      return [renameRole(edge, conversion.propose(about, choiceOf(names)))];
    }),
});

function namesFor(edge: Edge): readonly string[] {
  if (edge.role === ':domain-of') return [':mod'];
  const role = baseRole(edge.role);
  const isClockTime = role === ':time' && !edge.target && linkOf(edge).head.concept === 'date-entity';
  if (isClockTime) return [];
  const fixed = counterparts(role, 'amr');
  const names = fixed.length === 1 && fixed[0] !== role ? fixed : edge.target ? (LOOSE_ROLES.get(role) ?? []) : [];
  return isInverse(edge.role) ? names.map(invert) : names;
}
