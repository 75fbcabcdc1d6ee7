const PHRASES = new Map([
  [':same-entity', 'is the same as'],
  [':same-event', 'is the same event as'],
  [':subset-of', 'is among'],
  [':before', 'is before'],
  [':after', 'is after'],
  [':overlap', 'overlaps'],
  [':contained', 'is within'],
  [':contains', 'includes'],
  [':depends-on', 'is reckoned from'],
]);

/** How a document relation reads from its target to its source. */
export function phraseOf(group: string, role: string): string {
  return group === ':modal' ? `is ${role.slice(1)} for` : (PHRASES.get(role) ?? role);
}
