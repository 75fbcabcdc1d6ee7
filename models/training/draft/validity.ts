// Runs the checks on the skeleton of every EWT dev sentence, in both dialects. Usage: validity.ts DATA
import { Checker } from '../../../server/src/checks/checker';
import { REPORTS } from '../../../server/src/cli/skeleton-reports';
import { Document } from '../../../server/src/document/document';
import { TextRefused } from '../../../server/src/language/parser';
import { readEwt } from '../data/treebanks';
import { inference } from './drafts';

const texts = readEwt(process.argv[2] ?? '', 'dev').map(({ metadata }) => metadata.text ?? '');

for (const dialect of ['amr', 'umr'] as const) {
  const counts = new Map<string, number>();
  const count = (name: string, text: string): void => {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    if (process.env.SHOW_ERRORS) console.log(name, text);
  };
  for (const text of texts) {
    try {
      const block = await REPORTS.text.print({ text, number: 1 }, { inference, language: 'en', dialect });
      for (const { severity, code } of new Checker(new Document(block, dialect)).all())
        count(`${severity} ${code}`, text);
    } catch (error) {
      if (!(error instanceof TextRefused)) throw error;
      count(`refused ${error.reason}`, text);
    }
  }
  console.log(dialect, texts.length, counts);
}
