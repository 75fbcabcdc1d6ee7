import { widthOf } from '../../format/width';
import type { Sentence } from '../../graph/sentence';
import { trimmed } from '../../syntax/header';
import type { LabelledLine, Lexeme } from '../../syntax/tree';
import { replace, type TextEdit } from '../../text/edits';
import { endsLine, skipBlanks } from '../../text/lines';
import { type Span, textOf } from '../../text/span';
import { safe, type Check } from '../check';
import { currentLabel, isStandardLabel, oldLabelOf } from './labels';

export const obsoleteIlg: Check = {
  code: 'obsolete-ilg',
  summary: 'A gloss line has a label that the file format has replaced.',
  reason: 'Tools know the standard labels, with the language as a code in brackets.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  fix: 'Writes the standard label (safe).',
  covers: { 'invalid-line': 'The labels of the UMR 3.0 release are known, and have a safe fix.' },
  example: {
    wrong: '# :: snt1\nTranslation(English): Dogs bark.',
    right: '# :: snt1\nSentence Gloss (en): Dogs bark.',
  },
  inSentence({ sentence }, report) {
    if (!sentence.isSentence) return;
    const { lines, strays } = sentence.syntax.header;
    if (!strays.length && lines.every(({ label }) => isStandardLabel(label.text))) return;
    const tiers = [...lines, ...strays].flatMap((line) => tierOf(sentence, line) ?? []);
    for (const tier of tiers) {
      if (tier.label === tier.written.text) continue;
      report(tier.written, `This line should begin with "${tier.label}".`, {
        fixes: () => [safe(`Change to "${tier.label}"`, ...relabelled(sentence, tier, tiers))],
      });
    }
  },
};

/** A labelled line. Both forms of the label include the colon, where there is one. */
interface Tier {
  readonly written: Lexeme;
  readonly label: string;
}

function tierOf({ source }: Sentence, line: LabelledLine | Lexeme): Tier | undefined {
  const withColon = 'label' in line ? trimmed(source, line.start, line.label.end + 1) : undefined;
  for (const written of [withColon, oldLabelOf(trimmed(source, line.start, line.end))]) {
    const label = written && currentLabel(written.text.replace(/:$/, ''));
    if (label && isStandardLabel(label)) return { written, label: `${label}:` };
  }
  return withColon && { written: withColon, label: withColon.text };
}

/** Lines that are lined up by spaces are relabelled and moved together, so that each gloss stays under its word. */
function relabelled({ source }: Sentence, tier: Tier, tiers: readonly Tier[]): TextEdit[] {
  const leadOf = ({ written }: Tier): Span => ({ start: written.start, end: skipBlanks(source, written.end) });
  const isSpaced = (each: Tier): boolean =>
    !endsLine(source, each.written.end) && !textOf(source, leadOf(each)).includes('\t');
  const columnOf = (each: Tier): number => widthOf(textOf(source, leadOf(each)));
  const spaced = tiers.filter(isSpaced);
  const isLinedUp = spaced.includes(tier) && new Set(spaced.map(columnOf)).size < spaced.length;
  if (!isLinedUp) return [replace(tier.written, tier.label)];
  const shift = Math.max(0, ...spaced.map((each) => widthOf(each.label) + 1 - columnOf(each)));
  return spaced
    .map((each) => replace(leadOf(each), each.label + ' '.repeat(columnOf(each) + shift - widthOf(each.label))))
    .filter((edit) => edit.text !== textOf(source, edit));
}
