// Builds models/concepts.json: lexicon.ts DATA WORDNET_DICT_FOLDER
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { argumentOf } from '../../../server/src/graph/neighbours';
import { isRoleset, nameWords } from '../../../server/src/graph/nodes';
import type { ConceptTables } from '../../../server/src/predict/draft/english/lexicon';
import { ENTITY_TYPES } from '../../../server/src/schema/concepts';
import { readRolesets } from '../data/frames';
import { readAmr, readUmr } from '../data/graphs';
import { WordNet, type Synset } from './wordnet';

const [data = '', folder = ''] = process.argv.slice(2);
const wordnet = new WordNet(folder);
const nodes = [...readAmr(data, 'train'), ...readUmr(data, 'train')].flatMap(({ sentences }) =>
  sentences.flatMap((sentence) => sentence.nodes),
);
const rolesets = readRolesets(data);

/** WordNet's kinds, as AMR's types of name. The nearest ancestor that is listed counts. */
const TYPES = new Map(
  Object.entries({
    country: ['country'],
    state: ['American state', 'Australian state', 'state'],
    province: ['Canadian province'],
    city: ['city', 'town', 'capital', 'national capital', 'state capital', 'municipality'],
    'city-district': ['borough', 'city district'],
    continent: ['continent'],
    'world-region': ['geographical area'],
    river: ['river'],
    lake: ['lake'],
    sea: ['sea'],
    ocean: ['ocean'],
    island: ['island', 'archipelago'],
    mountain: ['mountain', 'mountain peak', 'range'],
    planet: ['planet'],
    university: ['university'],
    'political-party': ['party'],
    'government-organization': ['agency', 'legislature', 'government department'],
    'criminal-organization': ['terrorist organization'],
    'religious-group': ['religion'],
    organization: ['world organization', 'alliance'],
    war: ['war'],
  }).flatMap(([type, kinds]) => kinds.map((kind) => [kind, type] as const)),
);
const OFFICE_KINDS = [
  'head of state',
  'legislator',
  'military officer',
  'administrator',
  'executive',
  'official',
  'spokesperson',
  'presiding officer',
  'clergyman',
  'politician',
  'governor',
];

const lexicon: ConceptTables = {
  pertainyms: Object.fromEntries(pertainyms()),
  nameTypes: Object.fromEntries([...namesOfWordNet(), ...namesOfGraphs()]),
  verbalisations: Object.fromEntries(
    [...doersOfWordNet(), ...verbalisations()].filter(([noun]) => !refused().has(noun)),
  ),
  negations: Object.fromEntries(negations()),
  offices: offices(),
  professions: nounsUnder(['professional', 'official']),
  relatives: dictionary('have-rel-role-91-roles-v1.06.txt').flatMap(([, noun, next]) =>
    next?.startsWith(':') === false ? [] : [noun!],
  ),
  bodyParts: nounsUnder(['external body part', 'sense organ', 'extremity', 'limb']),
};
writeFileSync('models/concepts.json', `${JSON.stringify(lexicon)}\n`);
console.table(
  Object.fromEntries(Object.entries(lexicon).map(([name, part]) => [name, Object.keys(part as object).length])),
);

function dictionary(name: string): string[][] {
  const lines = readFileSync(join(data, 'AMR-World/data/dictionaries', name), 'utf8').split('\n');
  return lines.filter((line) => /^[A-Z]/.test(line)).map((line) => line.trim().split(' '));
}

function verbalisations(verdict = 'VERBALIZE'): [string, string][] {
  return dictionary('verbalization-list-v1.06.txt')
    .filter(([own, , to]) => own === verdict && to === 'TO')
    .map(([, word, , ...graph]) => [word!, graph.join(' ')]);
}

function refused(): Set<string> {
  return new Set(verbalisations('DO-NOT-VERBALIZE').map(([word]) => word));
}

/** A person in -er or -or whose verb has just one roleset that AMR uses. */
function doersOfWordNet(): [string, string][] {
  return wordnet.entries('n').flatMap(([noun, [sense]]): [string, string][] => {
    if (!/^[a-z]+[eo]r$/.test(noun) || !wordnet.ancestors(sense!).includes('person')) return [];
    const verbs = wordnet
      .related(sense!, noun, '+')
      .filter(({ letter, word }) => letter === 'v' && noun.startsWith(word.slice(0, -1)) && word !== noun);
    const [roleset] = rolesets.filter(
      ({ aliases, isUsedInAmr, roles }) =>
        isUsedInAmr && roles[0]?.number === 0 && aliases.includes(`v:${verbs[0]?.word}`),
    );
    return roleset ? [[noun, `person :ARG0-of ${roleset.concept}`]] : [];
  });
}

function pertainyms(): [string, string][] {
  return wordnet.entries('a').flatMap(([adjective, senses]): [string, string][] => {
    const nouns = senses.slice(0, 2).flatMap((sense) => wordnet.related(sense, adjective, '\\'));
    const named = nouns.find(({ synset }) => typeOf(synset));
    const noun = named ?? (wordnet.related(senses[0]!, adjective, '\\').length ? nouns[0] : undefined);
    // Of "United States" and "America", AMR takes the name that the adjective is made from.
    const names = named?.synset.words.filter((word) => adjective.startsWith(word.toLowerCase().slice(0, 2))) ?? [];
    const isReligion = named && typeOf(named.synset) === 'religious-group';
    const word = isReligion ? named.synset.words[0] : (names.find((name) => /^[A-Z][a-z]+$/.test(name)) ?? noun?.word);
    // WordNet has "equestrian" pertain to a knight.
    const isAkin = /^[a-z]+$/.test(`${adjective}${word}`) && word?.slice(0, 2) === adjective.slice(0, 2);
    return word && (named ? /^[a-z ]+$/.test(adjective) : isAkin) ? [[adjective, word]] : [];
  });
}

function typeOf(synset: Synset): string | undefined {
  const isName = /^[A-Z]/.test(synset.words[0]!);
  return isName
    ? wordnet
        .ancestors(synset)
        .slice(0, 3)
        .map((kind) => TYPES.get(kind))
        .find(Boolean)
    : undefined;
}

function namesOfWordNet(): [string, string][] {
  return wordnet.entries('n').flatMap(([name, senses]): [string, string][] => {
    const types = senses
      .filter(({ words }) => words.some((word) => word !== name && word.toLowerCase() === name))
      .flatMap((sense) => typeOf(sense) ?? []);
    const type = types.find((each) => each === 'country' && types[0] !== 'state') ?? types[0];
    return type ? [[name, type]] : [];
  });
}

/** The names that the training graphs have at least twice, and always with one type. */
function namesOfGraphs(): [string, string][] {
  const types = new Map<string, string[]>();
  for (const node of nodes.filter(({ concept }) => ENTITY_TYPES.get(concept)?.dialects.includes('amr'))) {
    const name = nameWords(node).join(' ').toLowerCase();
    if (name) types.set(name, [...(types.get(name) ?? []), node.concept]);
  }
  return [...types].flatMap(([name, [type, ...others]]) =>
    others.length && others.every((each) => each === type) && type !== 'person' ? [[name, type!]] : [],
  );
}

function negations(): [string, string][] {
  return wordnet.entries('a').flatMap(([adjective, [sense]]): [string, string][] => {
    const base = /^(?:un|in|im|il|ir|non|dis)([a-z]{4,})$/.exec(adjective)?.[1];
    return base && wordnet.related(sense!, adjective, '!').some(({ word }) => word === base) ? [[adjective, base]] : [];
  });
}

function offices(): string[] {
  const titles = nodes.flatMap((node) => {
    const role = { 'have-org-role-91': ':ARG2', 'have-org-role-92': ':ARG3' }[node.concept];
    const title = role && argumentOf(node, role)?.concept;
    return title && !isRoleset(title) && !/^(?:person|thing|and|or|[au]mr-.*)$/.test(title) ? [title] : [];
  });
  const isPerson = new Set(nounsUnder(['person'], 2));
  const count = (list: readonly string[], noun: string): number => list.filter((each) => each === noun).length;
  const concepts = nodes.map(({ concept }) => concept);
  const candidates = new Set([...titles.filter((title) => isPerson.has(title)), ...nounsUnder(OFFICE_KINDS)]);
  // A stray use or two as a plain noun does not count against it.
  return [...candidates]
    .filter((noun) => OFFICE_KINDS.includes(noun) || 2 * count(titles, noun) + 2 >= count(concepts, noun))
    .sort();
}

function nounsUnder(kinds: readonly string[], senseCount = 1): string[] {
  const isUnder = (sense: Synset): boolean =>
    !sense.pointers.some(({ symbol }) => symbol === '@i') &&
    [sense.words[0]!, ...wordnet.ancestors(sense)].some((kind) => kinds.includes(kind));
  return wordnet
    .entries('n')
    .flatMap(([noun, senses]) =>
      /^[a-z]{3,}$/.test(noun) &&
      senses.slice(0, senseCount).some((sense) => sense.words.includes(noun) && isUnder(sense))
        ? [noun]
        : [],
    );
}
