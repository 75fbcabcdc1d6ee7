import wordnet from '../../../../../models/wordnet-classes.json' with { type: 'json' };
import json from '../../../../../rules/animacy.json' with { type: 'json' };
import type { AnimacyRules, EntityClass } from './animacy-schema';

const rules: AnimacyRules = json;

export const CLASS_PHRASES: Readonly<Record<EntityClass, string>> = {
  person: 'a person',
  animal: 'an animal',
  group: 'a group of people',
  place: 'a place',
  substance: 'a substance',
  object: 'an object',
  event: 'an event',
  abstract: 'something abstract',
};

export const ENTITY_CLASSES = Object.keys(CLASS_PHRASES) as EntityClass[];

export const PRONOUNS = classesByWord(rules.pronouns);
export const ENTITY_TYPES = classesByWord(rules.entityTypes);
export const CONCEPTS = classesByWord(rules.concepts);
export const NEEDS_CONTEXT: ReadonlySet<string> = new Set(rules.needsContext);
export const ROLE_FRAMES: ReadonlySet<string> = new Set(rules.roleFrames);
const WORDNET_CLASSES = classesByWord(rules.wordnet);

export const wordnetNoun = lookUpIn(wordnet.nouns);
export const wordnetVerb = lookUpIn(wordnet.verbs);

export function classFromWordnet(noun: string): EntityClass | undefined {
  const found = wordnetNoun(noun);
  return found === undefined ? undefined : (WORDNET_CLASSES.get(found) ?? 'abstract');
}

export function isAnimate(entityClass: EntityClass): boolean {
  return entityClass === 'person' || entityClass === 'animal' || entityClass === 'group';
}

function classesByWord(lists: AnimacyRules['concepts']): ReadonlyMap<string, EntityClass> {
  return new Map(ENTITY_CLASSES.flatMap((name) => (lists[name] ?? []).map((word) => [word, name] as const)));
}

/** The index is built at the first look-up. */
function lookUpIn(lists: Readonly<Record<string, string>>): (word: string) => string | undefined {
  let index: Map<string, string> | undefined;
  return (word) => {
    if (!index) {
      index = new Map();
      for (const [name, words] of Object.entries(lists)) for (const listed of words.split(' ')) index.set(listed, name);
    }
    return index.get(word);
  };
}
