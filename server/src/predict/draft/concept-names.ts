/** A word of any language as a concept. Unlike `conceptName`, it keeps apostrophes, which may be letters. */
export function asConcept(word: string): string {
  const parts =
    word
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}'’]+/gu) ?? [];
  const name = parts.join('-').replace(/-(?=\d+$)/, '');
  return /\p{L}/u.test(name) ? name : 'thing';
}
