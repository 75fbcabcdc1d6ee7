import type { Atom, Lexeme, TreeNode } from '../syntax/tree';
import { replace, type TextEdit } from '../text/edits';

/** The `~e.N` mark of a constant or a reference. */
export function markOf(target: TreeNode | Atom | undefined): Lexeme | undefined {
  return target?.kind === 'atom' ? target.mark : undefined;
}

/** One mark with the words of all, such as `~e.2,5`; empty if there are none. */
export function joinedMarks(marks: readonly (Lexeme | undefined)[]): string {
  const texts = marks.flatMap((mark) => mark?.text ?? []);
  const words = new Set(texts.flatMap((text) => text.match(/\d+/g)!));
  return texts.length ? texts[0]!.replace(/\d.*/, [...words].join()) : '';
}

/** Gives an atom the words of marks that are about to be removed, besides its own. */
export function addMarks(atom: Atom, marks: readonly (Lexeme | undefined)[]): TextEdit[] {
  const joined = joinedMarks([atom.mark, ...marks]);
  return joined === (atom.mark?.text ?? '') ? [] : [replace(atom.mark ?? { start: atom.end, end: atom.end }, joined)];
}
