import type { Sentence } from '../graph/sentence';
import { baseRole } from '../graph/triples';
import { TOP, type Sides } from '../rewrite/difference-lines';
import { comparableRole } from '../score/spelling';
import { isBranch, keyOf, statementsOf, type Written } from './statements';

interface Unshared {
  readonly statement: Written;
  readonly side: number;
}

/** What two annotations with the same variables disagree on, cut into decisions that can be made one by one. */
export function differencesBetween(a: Sentence, b: Sentence): Sides[] {
  const stated = [a, b].map((sentence) => new Map(statementsOf(sentence).map((each) => [keyOf(each), each])));
  const unshared = stated.flatMap((own, side) =>
    [...own].flatMap(([key, statement]): Unshared[] => (stated[1 - side]!.has(key) ? [] : [{ statement, side }])),
  );
  let groups: { topics: string[]; members: Unshared[] }[] = [];
  for (const member of unshared) {
    const topics = topicsOf(member.statement, a, b);
    const related = groups.filter((group) => group.topics.some((topic) => topics.includes(topic)));
    const [first = { topics: [], members: [] }, ...others] = related;
    first.topics.push(...others.flatMap((group) => group.topics), ...topics);
    first.members.push(...others.flatMap((group) => group.members), member);
    groups = related.length ? groups.filter((group) => !others.includes(group)) : [...groups, first];
  }
  return groups.map(({ members }) => {
    const ordered = unshared.filter((each) => members.includes(each));
    const of = (wanted: number): Written[] =>
      ordered.flatMap(({ side, statement }) => (side === wanted ? [statement] : []));
    return [of(0), of(1)];
  });
}

/** Statements that have a topic in common are one decision. */
function topicsOf(statement: Written, a: Sentence, b: Sentence): string[] {
  const { group, source, role, target, isDefining } = statement;
  const isNode = (name: string): boolean => a.variables.has(name) || b.variables.has(name);
  const isOneSided = (name: string): boolean => a.variables.has(name) !== b.variables.has(name);
  const ends = role === TOP ? [target] : group || isBranch(statement) ? [source, target] : [source];
  // All that is said of a node comes and goes with it.
  const nodes = ends.filter(isOneSided).map((name) => `node ${name}`);
  const pair = `${group ?? 'between'} ${ends.toSorted().join(' ')}`;
  if (group) return nodes.length === 1 ? nodes : [pair, ...(group === ':modal' ? [`${group} ${target}`] : [])];
  if (role === TOP) return [TOP, `parent of ${target}`, ...nodes];
  if (!isBranch(statement)) return [`${source} ${role}`, ...nodes];
  const slot = `${source} ${comparableRole(role)}`;
  // A node may have many modifiers, so those of A and of B need not be rivals.
  const slots = isNode(target) && baseRole(role) === ':mod' ? [] : [slot];
  return [...slots, ...nodes, ...(isNode(target) ? [pair] : []), ...(isDefining ? [`parent of ${target}`] : [])];
}
