/** Between clauses of equal rank. */
export const COORDINATIONS = ['addition', 'alternative'] as const;

export const RELATIONS = [
  'cause',
  'condition',
  'concession',
  'time',
  'purpose',
  'place',
  'manner',
  'comparison',
  'correlation',
  'contrast',
  'exception',
  'substitution',
  'complement',
  ...COORDINATIONS,
] as const;

export type Relation = (typeof RELATIONS)[number];

export function isCoordination(relation: Relation): boolean {
  return COORDINATIONS.some((coordination) => coordination === relation);
}
