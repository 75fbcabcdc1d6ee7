// UMR's roles for a language without frames, from what trees, case marks and English glosses say.
import { hasRelation, type Tree } from '../../language/tree';
import type { Word } from '../../language/word';
import { counterparts } from '../../schema/roles';
import { own } from '../../text/tables';
import { CONSTRUCTIONS } from '../clause-links/patterns/dictionary';
import { PREPOSITIONS, ROLE_OF_MODIFIER } from './english/rules';

/** By a case's Leipzig abbreviation, which in capitals is also its value in Universal Dependencies. */
const CASES: Readonly<Record<string, string>> = {
  ERG: ':actor',
  DAT: ':recipient',
  BEN: ':affectee',
  INS: ':instrument',
  ABE: ':instrument',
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
  'det:numgov': [':quant'],
  'det:nummod': [':quant'],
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

/** The role that an English preposition gives its noun. */
export function roleOfPreposition(preposition: string | undefined, entity = ''): string | undefined {
  const entry = PREPOSITIONS.find(
    ({ words, entities }) => words.includes(preposition ?? '?') && (entities?.includes(entity) ?? true),
  );
  return genericRole(entry?.paths[0]!.split(' ')[0]);
}

export function roleOfAdverb(adverb: string): string | undefined {
  return genericRole(ROLE_OF_MODIFIER.get(adverb)?.split(' ')[0]);
}

function roleOfSubordinator(marker: string | undefined): string | undefined {
  if (marker === 'to') return ':purpose';
  return roleOfClause(CONSTRUCTIONS.find(({ name }) => name === marker)?.senses[0]!.relation);
}

/** A bare genitive is what a verbal noun is done to, and else the owner if it is a name or a living being. */
function roleOfGenitive(tree: Tree, word: Word): string | undefined {
  if (word.features.Case !== 'Gen' || !hasRelation(word, 'nmod') || tree.child(word, 'case')) return undefined;
  if (tree.head(word)?.features.VerbForm === 'Vnoun') return ':undergoer';
  return word.upos === 'PROPN' || /^(?:Anim|Hum)$/.test(word.features.Animacy ?? '') ? ':possessor' : undefined;
}

function genericRole(amrRole: string | undefined): string | undefined {
  if (!amrRole || amrRole.startsWith(':ARG')) return undefined;
  return amrRole === ':time' ? ':temporal' : counterparts(amrRole, 'amr')[0];
}

/** @param marker The English for the word's adposition or subordinator, where that is known. */
export function rolesInTree(tree: Tree, word: Word, marker: string | undefined): string[] {
  const usual = own(RELATIONS, word.relation) ?? own(RELATIONS, word.relation.split(':')[0]!) ?? [':mod'];
  if (word.features.Poss === 'Yes') return [':possessor'];
  if (hasRelation(word, 'det') && word.features.NumType === 'Card') return [':quant'];
  if (word.relation === 'obl:agent' || !hasRelation(word, 'obl', 'nmod', 'advcl', 'advmod')) return [...usual];
  // After an adposition, a case is only what that word demands.
  const byCase = tree.child(word, 'case') && word.features.Case !== 'Loc' ? undefined : roleOfCase(word.features.Case);
  const byMarker = hasRelation(word, 'advcl') ? roleOfSubordinator(marker) : roleOfPreposition(marker, word.entity);
  const marked = byMarker ?? (word.entity === 'time' ? ':temporal' : byCase) ?? roleOfGenitive(tree, word);
  return [...new Set([...(marked ? [marked] : []), ...usual])];
}
