import type { BlockEdits } from '../../document/document';
import type { Cursor } from '../cursor';
import type { Command } from './command';

/** Only safe fixes: never a model's guess. */
export const fixAll = {
  id: 'umr.fixAll',
  offer: ({ checker }: Cursor) => ({ title: 'Apply all safe fixes', edits: (): BlockEdits => checker.fixAll() }),
} satisfies Command;
