import type { Sentence } from '../graph/sentence';
import { HEADINGS } from '../syntax/print';
import type { SectionName } from '../syntax/tree';
import { insert, type TextEdit } from '../text/edits';
import { lineBreakOf, lineEnd } from '../text/lines';

const ORDER: readonly SectionName[] = ['graph', 'alignment', 'document'];

/** Adds lines at the end of a section. A UMR sentence that lacks the section gets it, in its proper place. */
export function appendToSection(sentence: Sentence, name: SectionName, lines: readonly string[]): TextEdit {
  const { source, syntax } = sentence;
  const section = syntax.sections[name];
  const before = ORDER.slice(0, ORDER.indexOf(name)).findLast((earlier) => syntax.sections[earlier]);
  const { end } = section ?? (before ? syntax.sections[before]! : syntax.header);
  const heading = section || sentence.dialect === 'amr' ? [] : ['', HEADINGS[name]];
  const filled = source.slice(0, end).trimEnd().length;
  const text = [...(filled ? [''] : []), ...heading, ...lines].join(lineBreakOf(source));
  return insert(filled && lineEnd(source, filled), text);
}
