import * as z from 'zod';
import { meaning, roleName, rolesetArguments, roleValues, rulesFile, takes } from './entries-schema';

export const projectSchema = rulesFile({
  profile: z
    .enum(['default', 'strict'])
    .optional()
    .describe('"default" follows the UMR 3.0 release; "strict" follows the official validator.'),
  checks: z
    .record(z.string(), z.enum(['error', 'warning', 'info', 'hint', 'off']))
    .optional()
    .describe('The severity of each check that should differ from the profile.'),
  language: z
    .string()
    .regex(/^[a-z]{2,3}$/, 'A language is an ISO 639 code, such as "en" or "arp"')
    .optional()
    .describe('The language of the texts. Left out, it is told from the words of each file.'),
  singular: z
    .boolean()
    .optional()
    .describe('Whether English drafts and conversions mark singular nouns as well as plural ones.'),
  frames: z
    .string()
    .optional()
    .describe('A folder of PropBank-style frame files for that language, relative to this file.'),
  roles: z
    .record(
      roleName,
      z.strictObject({
        meaning,
        example: z.string().optional(),
        takes: takes.optional(),
        repeats: z.boolean().optional().describe('A node may have it more than once.'),
        values: roleValues.optional(),
      }),
    )
    .optional()
    .describe("The project's own roles. For a built-in role, the values are added to its own."),
  concepts: z
    .record(z.string(), z.strictObject({ meaning, roles: z.array(roleName).optional() }))
    .optional()
    .describe("The project's own abstract concepts and entity types."),
  rolesets: z
    .record(z.string(), z.strictObject({ meaning, arguments: rolesetArguments }))
    .optional()
    .describe('The project\'s own frames, by names such as "sled-01".'),
});

export type Project = z.infer<typeof projectSchema>;
