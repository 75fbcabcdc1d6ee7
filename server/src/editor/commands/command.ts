import type { BlockEdits } from '../../document/document';
import type { TextEdit } from '../../text/edits';
import type { Cursor } from '../cursor';
import type { Ui } from '../ui';

/** Something that can be done at the cursor, from the command palette and perhaps from the light bulb. */
export interface Command {
  readonly id: `umr.${string}`;
  /** Where it is listed among the code actions, if at all. */
  readonly menu?: 'quickfix' | 'refactor';
  /** For a command that can run anywhere, but is worth listing only in some places. */
  isListed?(cursor: Cursor): boolean;
  /** Told to a user who runs it where there is nothing to offer. */
  readonly needs?: string;
  /** Cheap, since it is asked at every move of the cursor. */
  offer(cursor: Cursor): Offer | undefined;
}

export type Offer =
  | { readonly title: string; readonly edits: () => BlockEdits }
  | { readonly title: string; readonly run: (ui: Ui) => Promise<void> };

export function inBlock({ block }: Pick<Cursor, 'block'>, edits: readonly TextEdit[]): BlockEdits {
  return new Map(edits.length ? [[block, edits]] : []);
}
