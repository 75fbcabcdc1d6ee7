// The roles of a verb's participants by its English gloss, after the classes in table 12 of the guidelines.
import splitRoles from '../../../../rules/split-roles.json';
import { MODALITY } from '../../language/english/modality';

export interface Valency {
  readonly name: string;
  /** The role of a sole participant, or of the more active of two. */
  readonly subject: string;
  readonly object: string;
  /** That of an object that agreement or a pronoun stands for, which is mostly a person. */
  readonly personalObject: string;
}

const { removal, transfer, motion } = splitRoles.wordLists;
const EXPERIENCES =
  'see look watch hear listen smell taste feel fear afraid like love hate know think want remember forget understand believe';
const HAPPENINGS = 'cry die dead sink boil fall roll grow melt sick ill sad hungry dry tired born';

const CHANGE: Valency = { name: 'change', subject: ':actor', object: ':undergoer', personalObject: ':undergoer' };
const CLASSES: readonly (readonly [Valency, lemmas: readonly string[]])[] = [
  [
    { name: 'experience', subject: ':experiencer', object: ':stimulus', personalObject: ':stimulus' },
    EXPERIENCES.split(' '),
  ],
  [{ ...CHANGE, name: 'happening', subject: ':undergoer' }, HAPPENINGS.split(' ')],
  [
    { ...CHANGE, name: 'transfer', object: ':theme', personalObject: ':recipient' },
    [...transfer, ...MODALITY.speechVerbs],
  ],
  [
    { ...CHANGE, name: 'removal', object: ':theme', personalObject: ':theme' },
    [...removal, 'put', 'bring', 'carry', 'throw', 'tie', 'pour'],
  ],
  [{ ...CHANGE, name: 'motion', object: ':goal', personalObject: ':goal' }, motion],
];

/** @param meaning A gloss, such as "go by". */
export function valencyOf(meaning: string): Valency {
  const words = meaning.split(' ');
  return CLASSES.find(([, lemmas]) => words.some((word) => lemmas.includes(word)))?.[0] ?? CHANGE;
}
