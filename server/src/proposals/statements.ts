import { alignedWords, defines } from '../graph/nodes';
import { groupOf, tripleOf } from '../graph/relations';
import type { Relation, Sentence } from '../graph/sentence';
import { invert, isInverse } from '../graph/triples';
import { CONCEPT, TOP, WORDS, type Statement } from '../rewrite/difference-lines';
import { comparableConcept, comparableRole, comparableValue } from '../score/spelling';
import { printRanges, type NewNode } from '../syntax/print';

export interface Written extends Statement {
  /** The branch is the one under which its target is written out. */
  readonly isDefining?: boolean;
}

/** All that a sentence's annotation says. */
export function statementsOf(sentence: Sentence): Written[] {
  const { top, nodes, edges, relations } = sentence;
  return [
    ...(top ? [{ source: 'graph', role: TOP, target: top.variable }] : []),
    ...nodes.map(({ variable, concept }) => ({ source: variable, role: CONCEPT, target: concept })),
    ...edges.map((edge) => ({
      source: edge.source.variable,
      role: edge.role,
      target: edge.target?.variable ?? edge.value ?? '',
      isDefining: defines(edge),
    })),
    ...nodes.flatMap((node) => {
      const words = alignedWords(sentence, node);
      return words.length ? [{ source: node.variable, role: WORDS, target: printRanges(words) }] : [];
    }),
    ...relations.map(statementOf),
  ];
}

export function statementOf(relation: Relation): Statement {
  return { group: groupOf(relation), source: relation.source, role: relation.role, target: relation.target };
}

export function isBranch({ group, role }: Statement): boolean {
  return !group && role.startsWith(':');
}

/** The same however a statement is spelt, and from whichever end a branch is written. Strings count as they are. */
export function keyOf(statement: Statement): string {
  const { group, source, role, target } = statement;
  if (group) return [group, ...tripleOf(statement)].join(' ');
  if (!isBranch(statement)) return `${source} ${role} ${role === CONCEPT ? comparableConcept(target) : target}`;
  const [label, value] = [comparableRole(role), target.startsWith('"') ? target : comparableValue(target)];
  return isInverse(label) ? `${value} ${invert(label)} ${source}` : `${source} ${label} ${value}`;
}

export function conceptsOf(statements: readonly Statement[]): Map<string, string> {
  return new Map(statements.filter(({ role }) => role === CONCEPT).map(({ source, target }) => [source, target]));
}

/** The graph that the statements make, if they make one. A node stays where it is written for as long as it can. */
export function graphOf(statements: readonly Written[]): NewNode | undefined {
  const concepts = conceptsOf(statements);
  const top = statements.find(({ role }) => role === TOP)?.target ?? '';
  const branches = statements.filter(isBranch);
  const isDefinedOnce = statements.filter(({ role }) => role === CONCEPT).length === concepts.size;
  if (!isDefinedOnce || !concepts.has(top) || branches.some(({ source }) => !concepts.has(source))) return undefined;

  const parents = new Map<string, Written | undefined>([[top, undefined]]);
  while (parents.size < concepts.size) {
    const outward = branches.filter(
      ({ source, target }) => concepts.has(target) && parents.has(source) !== parents.has(target),
    );
    const forward = outward.filter(({ source }) => parents.has(source));
    let next = forward.find(({ isDefining }) => isDefining) ?? forward[0] ?? outward[0];
    if (!next) return undefined;
    if (!forward.length)
      next = branches[branches.indexOf(next)] = { source: next.target, role: invert(next.role), target: next.source };
    parents.set(next.target, next);
  }
  const nodeOf = (variable: string): NewNode => ({
    variable,
    concept: concepts.get(variable)!,
    branches: branches
      .filter(({ source }) => source === variable)
      .map((branch) => [branch.role, parents.get(branch.target) === branch ? nodeOf(branch.target) : branch.target]),
  });
  return nodeOf(top);
}

/** Whether the statements are all that its graphs hold, so that it can be written again from them. */
export function isFullyStated({ syntax, nodes, edges, variables }: Sentence): boolean {
  const atoms = [
    ...nodes.map(({ tree }) => tree.concept),
    ...edges.flatMap(({ branch }) => [branch.role, branch.target]),
  ];
  const hasMark = atoms.some((atom) => atom?.kind === 'atom' && atom.mark);
  return !syntax.problems.length && variables.size === nodes.length && !hasMark;
}
