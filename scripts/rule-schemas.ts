import { z } from 'zod';
import { englishModalitySchema, englishWordsSchema } from '../server/src/language/english/lexicon-schema';
import { alignmentSchema } from '../server/src/predict/alignment/alignment-schema';
import { aspectSchema } from '../server/src/predict/aspect/aspect-schema';
import { patternsSchema } from '../server/src/predict/clause-links/patterns/patterns-schema';
import { draftingSchema } from '../server/src/predict/draft/english/rules-schema';
import { animacySchema } from '../server/src/predict/split-roles/animacy/animacy-schema';
import { splitRolesSchema } from '../server/src/predict/split-roles/split-roles-schema';
import { projectSchema } from '../server/src/schema/project-schema';
import * as vocabulary from '../server/src/schema/vocabulary-schema';
import { conversionSchema } from '../server/src/stages/rules-schema';

/** By the name of the file in rules/ that each describes, and `project` for a user's umr.json. */
export const SCHEMAS: Record<string, z.ZodType> = {
  alignment: alignmentSchema,
  animacy: animacySchema,
  aspect: aspectSchema,
  concepts: vocabulary.conceptsSchema,
  constructions: patternsSchema,
  conversion: conversionSchema,
  'document-relations': vocabulary.documentRelationsSchema,
  drafting: draftingSchema,
  'english-modality': englishModalitySchema,
  'english-words': englishWordsSchema,
  project: projectSchema,
  roles: vocabulary.rolesSchema,
  rolesets: vocabulary.rolesetsSchema,
  spellings: vocabulary.spellingsSchema,
  'split-roles': splitRolesSchema,
};

export function printJsonSchema(schema: z.ZodType): string {
  return `${JSON.stringify(z.toJSONSchema(schema, { target: 'draft-7', io: 'input' }), undefined, 2)}\n`;
}
