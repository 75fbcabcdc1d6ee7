import { attributeOf } from '../graph/attributes';
import { choiceOf, type Choice } from '../graph/draft';
import { isRoleset, lemmaOf } from '../graph/nodes';
import type { Node } from '../graph/sentence';
import { candidatesOf } from '../language/rolesets';
import { EVEN_ODDS, eventChanceOf, isAgent } from '../predict/aspect/judge';
import { mayBeEvent } from '../predict/aspect/steps';
import { renameConcept } from '../rewrite/branches';
import type { Conversion } from './conversion';
import { allAtOnce } from './stage';

/** AMR leaves "earthquake" a plain noun. UMR gives every event a roleset, where PropBank has one. */
export const addEventRolesets = allAtOnce({
  id: 'EventNouns',
  title: 'Give event nouns their rolesets',
  isAdding: true,
  wantsModels: ({ concept }) => !isRoleset(concept) && mayBeEvent(concept),
  applies: (node, conversion) => rolesetsOf(node, conversion) !== undefined,
  convert: (node, conversion) => [
    renameConcept(node, conversion.propose({ variable: node.variable }, rolesetsOf(node, conversion)!)),
  ],
});

function rolesetsOf(node: Node, { grammar, insight: { lexicon } }: Conversion): Choice | undefined {
  if (!lexicon || isRoleset(node.concept) || !mayBeEvent(node.concept)) return undefined;
  const word = grammar.wordOf(node);
  if (word?.upos !== 'NOUN' || attributeOf(node, ':aspect') || attributeOf(node, ':name')) return undefined;
  const nouns = candidatesOf(lexicon.rolesets, grammar.tree!.words, word)
    .filter(({ alias: [, classes] }) => classes.includes('n'))
    .map(({ roleset }) => lexicon.rolesets.rolesets[roleset]!)
    .filter(([concept]) => lemmaOf(concept) === node.concept);
  const senses = word.predicate?.senses.filter(({ value }) => nouns.some(([concept]) => concept === value)) ?? [];
  if (senses.length && eventChanceOf(word) >= EVEN_ODDS) return { options: senses };
  // Where AMR had no roleset to choose, its plain noun says nothing against an event.
  const isNew = nouns.length > 0 && nouns.every(([, , isUsedInAmr]) => !isUsedInAmr);
  return isNew && !isAgent(word) ? choiceOf(nouns.map(([concept]) => concept)) : undefined;
}
