import type { Block } from '../../document/block';
import { sentenceLabel } from '../../document/summary';
import { changeFor, changeForAll } from '../../predict/split-roles/changes';
import { openSplitRoles } from '../../stages/split-roles';
import { percent } from '../../text/percent';
import { Refusal } from '../../text/refusal';
import { counted } from '../../text/wording';
import type { Cursor } from '../cursor';
import { changeOptions, roleLabel, writtenBy } from '../role-fixes';
import type { Choice, Progress } from '../ui';
import type { Command } from './command';
import { NO_ROLE_LEFT } from './next-decision';

const THRESHOLDS = [0.9, 0.95, 0.99, 0.8, 0.7, 0];

/** A best candidate. It names its decision by number, so that a long list keeps no trees alive. */
interface BestRole {
  readonly block: Block;
  readonly position: number;
  readonly role: string;
  /** As it is shown, in whole per cent, so that "90%" is at least 90%. A rule's answer has none. */
  readonly probability: number;
}

const acceptAll: Command = {
  id: 'umr.acceptConfidentRoles',
  offer: (cursor) => ({
    title: 'Accept confident roles',
    async run(ui) {
      const proposals = await ui.withProgress('Ranking the split roles', (progress) => propose(cursor, progress));
      if (!proposals.length) throw new Refusal(NO_ROLE_LEFT);
      const above = (least: number): Choice<BestRole>[] => proposals.filter(({ value }) => value.probability >= least);
      const threshold = await ui.pick(
        'Accept the best candidate when its probability is at least…',
        THRESHOLDS.map((value) => ({
          value,
          label: value ? percent(value) : 'anything',
          description: `${above(value).length} of ${counted(proposals.length, 'role')}`,
        })),
      );
      const preview = proposals
        .map((choice) => ({ ...choice, picked: choice.value.probability >= threshold }))
        .sort((a, b) => Number(b.picked) - Number(a.picked));
      const accepted = await ui.pickMany('These are guesses. The ticked ones will be applied', preview);

      const byBlock = new Map<Block, BestRole[]>();
      for (const each of accepted) byBlock.set(each.block, [...(byBlock.get(each.block) ?? []), each]);
      const edits = Array.from(byBlock, ([block, own]) => {
        const decisions = openSplitRoles(block.sentence);
        const choices = own.map(({ position, role }) => ({ decision: decisions[position]!, role }));
        return [block, changeForAll(block.sentence, choices, changeOptions(cursor.document, block)).edits] as const;
      });
      await ui.apply(`Accept ${counted(accepted.length, 'role')}`, new Map(edits));
    },
  }),
};

export const ROLE_COMMANDS = [acceptAll];

/** Least sure first, since those need the second look. */
async function propose({ document, advisor }: Cursor, progress: Progress): Promise<Choice<BestRole>[]> {
  const blocks = [...document.blocks];
  const choices: Choice<BestRole>[] = [];
  for (const [done, block] of blocks.entries()) {
    await progress.report(done, blocks.length);
    for (const [position, decision] of openSplitRoles(block.sentence).entries()) {
      const { options, reason = '' } = await advisor.rankRoles(block, decision);
      const { value: role, probability } = options[0]!;
      const change = changeFor(decision, role, changeOptions(document, block));
      choices.push({
        value: { block, position, role, probability: Math.round(100 * (probability ?? 0)) / 100 },
        label: `${roleLabel(decision)} → ${writtenBy(change)}`,
        description: probability === undefined ? reason : `${percent(probability)}, ${reason}`,
        detail: `${sentenceLabel(block)}: ${block.sentence.text ?? ''}`,
      });
    }
  }
  return choices.sort((a, b) => a.value.probability - b.value.probability);
}
