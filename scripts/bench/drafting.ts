import { setTimeout } from 'node:timers/promises';
import type { Inputs } from './inputs';
import { printHeading, printRow, repeat, timeOf, timingOf } from './measure';
import { keystrokes, opened, run, WORD } from './steps';

const UNDER_HEADING = /# sentence level graph:\n/g;

export async function benchDrafting(inputs: Inputs): Promise<void> {
  printHeading('Drafting in the editor');
  const client = await opened(await inputs.unannotated('alone', 1500), false);
  const [first, ...later] = client.places(UNDER_HEADING, 100);
  printRow('the first draft after opening', timingOf([await timeOf(() => run(client, 'suggestSkeleton', first!))]));
  printRow('a later draft', timingOf(await repeat(later.length, (at) => run(client, 'suggestSkeleton', later[at]!))));
  void run(client, 'draftDocument', first!).catch(() => undefined);
  await setTimeout(1000);
  printRow('keystroke while the document is drafted', await keystrokes(client, WORD));
  await client.stop();

  for (const bytes of [4e5, 1e7]) {
    inputs.document('umr', bytes, `project-${bytes}`);
    const member = await opened(await inputs.unannotated(`project-${bytes}`, 100), false);
    const drafted = timeOf(() => run(member, 'suggestSkeleton', member.places(UNDER_HEADING, 1)[0]!));
    if (bytes > 1e6) printRow('keystroke while a project of 10 MB is learnt', await keystrokes(member, WORD));
    printRow(`the first draft in a project of ${bytes / 1e6} MB`, timingOf([await drafted]));
    await member.stop();
  }
}
