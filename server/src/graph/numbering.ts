import { CONCEPTS, ROLESETS } from '../schema/concepts';
import { attributeOf } from './attributes';
import { argumentOf, firstConjunct, linksFrom } from './neighbours';
import type { Dialect, Node } from './sentence';

const PERSON = /^(?:(?:individual-)?person|i|you|he|she|we|they)$/;

/** How an AMR roleset's arguments are numbered in its UMR counterpart. The two list them in the same order. */
export function argumentsInUmr(amr: string, umr: string): Map<string, string> {
  const [from, to] = [amr, umr].map((name) => Object.keys(ROLESETS.get(name)?.arguments ?? {}));
  return new Map(from!.map((role, at) => [role, to![at] ?? role]));
}

/**
 * Some projects write `have-org-role-91` and `have-rel-role-91` with UMR's arguments, which begin at `:ARG1`, so the
 * name does not tell. Nothing where the node does not tell either.
 */
export function numberingOf(node: Node, dialect: Dialect): Dialect | undefined {
  const becomes = ROLESETS.get(node.concept)?.becomes ?? node.concept;
  if ([...argumentsInUmr(node.concept, becomes)].every(([from, to]) => from === to)) return 'amr';

  const roles = new Set(linksFrom(node).map(({ role }) => role));
  const numbered = [...roles].filter((role) => /^:ARG\d$/.test(role));
  if (roles.has(':ARG0') || !numbered.length) return 'amr';
  if (numbered.some((role) => !(role in ROLESETS.get(node.concept)!.arguments))) return 'umr';

  const [first, second] = [':ARG1', ':ARG2'].map((role) => argumentOf(node, role));
  const isKinship = node.concept === 'have-rel-role-91';
  if (isKinship ? isPerson(second) && roles.has(':ARG3') : isPerson(first)) return 'umr';
  if (isKinship ? second && !isPerson(second) && !roles.has(':ARG3') : isOrganisation(first)) return 'amr';
  if (roles.has(':ARG3') && (dialect === 'umr' || !roles.has(':ARG2'))) return 'umr';
  return dialect === 'amr' ? 'amr' : undefined;
}

function isPerson(node: Node | undefined): boolean {
  const member = node && firstConjunct(node);
  return member !== undefined && (PERSON.test(member.concept) || attributeOf(member, ':refer-person') !== undefined);
}

function isOrganisation(node: Node | undefined): boolean {
  return node !== undefined && CONCEPTS.get(firstConjunct(node).concept)?.kind === 'entity' && !isPerson(node);
}
