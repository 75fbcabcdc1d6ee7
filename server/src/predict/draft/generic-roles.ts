// UMR's roles for a language without frames, from what trees, case marks and English glosses say.
import { hasRelation, type Tree } from '../../language/tree';
import type { Word } from '../../language/word';
import { counterparts } from '../../schema/roles';
import { own } from '../../text/tables';
import { CONSTRUCTIONS } from '../clause-links/patterns/dictionary';
import { PREPOSITIONS } from './english/rules';

/** By a case's Leipzig abbreviation, which in capitals is also its value in Universal Dependencies. */
const CASES: Readonly<Record<string, string>> = {
  ERG: ':actor',
  DAT: ':recipient',
  BEN: ':affectee',
  INS: ':instrument',
  COM: ':companion',
  LOC: ':place',
  INE: ':place',
  ADE: ':place',
  ALL: ':goal',
  ILL: ':goal',
  LAT: ':goal',
  ABL: ':start',
  ELA: ':start',
  PER: ':path',
  TEM: ':temporal',
  CAU: ':cause',
  VOC: ':vocative',
  PURP: ':purpose',
};

/** The likeliest first, by dependency relation. */
const RELATIONS: Readonly<Record<string, readonly string[]>> = {
  'nsubj:pass': [':undergoer', ':theme'],
  'csubj:pass': [':theme'],
  'obl:agent': [':actor', ':force'],
  'obl:tmod': [':temporal', ':duration'],
  'obl:arg': [':theme', ':undergoer', ':recipient', ':goal'],
  'nmod:poss': [':possessor', ':mod'],
  'nmod:tmod': [':temporal'],
  'advmod:emph': [':mod'],
  'advmod:tmod': [':temporal'],
  'advmod:lmod': [':place'],
  nsubj: [':actor', ':theme', ':experiencer', ':undergoer'],
  csubj: [':theme', ':actor'],
  obj: [':undergoer', ':theme', ':stimulus'],
  iobj: [':recipient', ':affectee'],
  ccomp: [':theme', ':stimulus'],
  xcomp: [':theme', ':purpose', ':manner'],
  obl: [':place', ':temporal', ':goal', ':theme', ':manner', ':instrument'],
  advmod: [':manner', ':temporal', ':mod', ':place'],
  advcl: [':temporal', ':cause', ':condition', ':purpose', ':concession', ':manner'],
  nmod: [':mod', ':possessor', ':place', ':topic'],
  nummod: [':quant'],
  vocative: [':vocative'],
};

const CLAUSE_ROLES: Readonly<Record<string, string>> = {
  cause: ':cause',
  condition: ':condition',
  concession: ':concession',
  time: ':temporal',
  purpose: ':purpose',
  place: ':place',
  manner: ':manner',
  exception: ':subtraction',
  substitution: ':substitute',
  complement: ':theme',
};

export function roleOfCase(name = ''): string | undefined {
  return own(CASES, name.toUpperCase());
}

/** The role of a clause that a construction's relation, such as `time`, gives. */
export function roleOfClause(relation: string | undefined): string | undefined {
  return own(CLAUSE_ROLES, relation ?? '');
}

/** The role that an English preposition or subordinator gives what it introduces. */
export function roleOfEnglishMarker(marker: string | undefined, entity = ''): string | undefined {
  if (!marker) return undefined;
  const entry = PREPOSITIONS.find(
    ({ words, entities }) => words.includes(marker) && (entities?.includes(entity) ?? true),
  );
  const role = entry?.paths[0]!.split(' ')[0];
  if (role && !role.startsWith(':ARG')) return role === ':time' ? ':temporal' : counterparts(role, 'amr')[0];
  return roleOfClause(CONSTRUCTIONS.find(({ name }) => name === marker)?.senses[0]!.relation);
}

/** @param marker The English for the word's adposition or subordinator, where that is known. */
export function rolesInTree(tree: Tree, word: Word, marker: string | undefined): string[] {
  const usual = own(RELATIONS, word.relation) ?? own(RELATIONS, word.relation.split(':')[0]!) ?? [':mod'];
  if (word.features.Poss === 'Yes') return [':possessor'];
  if (word.relation === 'obl:agent' || !hasRelation(word, 'obl', 'nmod', 'advcl', 'advmod')) return [...usual];
  // After an adposition, a case is only what that word demands.
  const byCase = tree.child(word, 'case') && word.features.Case !== 'Loc' ? undefined : roleOfCase(word.features.Case);
  const marked = roleOfEnglishMarker(marker, word.entity) ?? (word.entity === 'time' ? ':temporal' : byCase);
  return [...new Set([...(marked ? [marked] : []), ...usual])];
}
