import * as z from 'zod';
import { dialects, meaning, roleName, rolesetArguments, roleValues, rulesFile, takes } from './entries-schema';

const reification = z.strictObject({
  concept: z.string(),
  head: roleName.describe('The argument for the node that had the role.'),
  tail: roleName.describe('The argument for what the role led to.'),
});

const unknown = z.boolean().optional().describe('The official validator does not know it.');

export const rolesSchema = rulesFile({
  roles: z.record(
    roleName.describe(':ARGn, :opN, :sntN, :prep-x and :conj-x each stand for a family.'),
    z.strictObject({
      kind: z.enum(['numbered', 'participant', 'modifier', 'spatial', 'discourse', 'detail', 'date', 'attribute']),
      dialects,
      meaning,
      example: z.string(),
      takes,
      repeats: z.boolean().optional().describe('A node may have it more than once.'),
      becomes: z.array(roleName).optional().describe('The UMR roles for this AMR role, unless it simply stays.'),
      reification: z.strictObject({ amr: reification.optional(), umr: reification.optional() }).optional(),
      values: roleValues.optional(),
      strict: z
        .strictObject({ unknown, takes: takes.optional(), unknownValues: z.array(z.string()).optional() })
        .optional()
        .describe('Where the strict profile accepts less.'),
    }),
  ),
});

const becomes = z.string().optional().describe('What UMR has in its place.');

export const conceptsSchema = rulesFile({
  concepts: z.record(
    z.string(),
    z.strictObject({
      kind: z.enum(['basic', 'discourse', 'structured', 'math', 'quantity', 'entity']),
      dialects,
      meaning,
      roles: z.array(roleName).describe('The roles that it usually has.'),
      units: z.array(z.string()).optional().describe('Usual concepts for its :unit or :scale.'),
      becomes,
    }),
  ),
  entityTypes: z.record(z.string(), z.strictObject({ category: z.string(), dialects, becomes })),
});

export const rolesetsSchema = rulesFile({
  rolesets: z.record(
    z.string(),
    z.strictObject({
      dialects,
      meaning,
      arguments: rolesetArguments,
      kind: z.enum(['discourse', 'record']).optional().describe('Set when it is not an event, and so has no aspect.'),
      open: z.boolean().optional().describe('It may have arguments that are not listed.'),
      becomes,
    }),
  ),
  unframed: z.array(z.string()).describe('Rolesets of the English releases, mostly spatial, that PropBank lacks.'),
});

export const documentRelationsSchema = rulesFile({
  groups: z.record(
    roleName,
    z.strictObject({ meaning, relations: z.record(roleName, z.strictObject({ meaning, example: z.string() })) }),
  ),
  keywords: z.record(
    z.string(),
    z.strictObject({ group: roleName, meaning, strict: z.strictObject({ unknown }).optional() }),
  ),
});

const oldToCurrent = z.record(z.string(), z.string()).describe('Old spellings, in any case, and their current ones.');

export const spellingsSchema = rulesFile({
  roles: oldToCurrent,
  values: oldToCurrent,
  relations: oldToCurrent,
  keywords: oldToCurrent,
  concepts: oldToCurrent,
  labels: oldToCurrent,
});
