import * as z from 'zod';

export const dialects = z.array(z.enum(['amr', 'umr'])).describe('The dialects that have it.');
export const meaning = z.string().describe('One line for hovers and completion.');
export const roleName = z.string().regex(/^:[A-Za-z][A-Za-z0-9-]*$/, 'A role begins with a colon, as in ":evidence"');
export const takes = z.enum(['node', 'constant', 'either']).describe('What may follow the role.');
export const roleValues = z.record(z.string(), meaning).describe('The keywords that may follow, with their meanings.');
export const rolesetArguments = z
  .record(z.string().regex(/^:ARG\d+$/, 'An argument is written as in ":ARG0"'), meaning)
  .describe('What each numbered argument means.');

export function rulesFile<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<{ $schema: z.ZodOptional<z.ZodString> } & Shape, z.core.$strict> {
  return z.strictObject({ $schema: z.string().optional(), ...shape });
}
