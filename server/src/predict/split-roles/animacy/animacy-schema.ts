import * as z from 'zod';

export const entityClassSchema = z.enum([
  'person',
  'animal',
  'group',
  'place',
  'substance',
  'object',
  'event',
  'abstract',
]);

const wordsByClass = z.partialRecord(entityClassSchema, z.array(z.string()));

/** The shape of rules/animacy.json. */
export const animacySchema = z.strictObject({
  $schema: z.string().optional(),
  pronouns: wordsByClass.describe('Pronoun concepts, by what they stand for.'),
  entityTypes: wordsByClass.describe('The named-entity types of AMR and UMR.'),
  concepts: wordsByClass.describe('Common concepts. A concept listed here overrides WordNet and the model.'),
  needsContext: z.array(z.string()).describe('Concepts whose class only the sentence can tell.'),
  roleFrames: z.array(z.string()).describe('Frames that stand for the holder of a role, such as a mayor or an aunt.'),
  wordnet: wordsByClass.describe('The classes of models/wordnet-classes.json. Any other counts as abstract.'),
});

export type EntityClass = z.infer<typeof entityClassSchema>;
export type AnimacyRules = z.infer<typeof animacySchema>;
