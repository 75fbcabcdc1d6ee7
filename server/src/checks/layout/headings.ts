import type { Sentence } from '../../graph/sentence';
import { HEADINGS } from '../../syntax/print';
import type { SectionName } from '../../syntax/tree';
import { insert, replace } from '../../text/edits';
import { endsLine, lineBreakOf, skipBlanks } from '../../text/lines';
import { safe, type Report } from '../check';
import { lineAt } from '../places';

export function checkHeading({ source, syntax }: Sentence, name: SectionName, report: Report): void {
  const section = syntax.sections[name];
  const standard = HEADINGS[name];
  if (!section || (section.heading?.text === standard && endsLine(source, section.heading.end))) return;
  const { heading } = section;
  const lineBreak = lineBreakOf(source);
  const edit = !heading
    ? insert(Math.max(section.start, Number(source[0] === '\ufeff')), standard + lineBreak)
    : endsLine(source, heading.end)
      ? replace(heading, standard)
      : replace({ start: heading.start, end: skipBlanks(source, heading.end) }, standard + lineBreak);
  // Words after a heading would become a line of the block.
  const isRemark = syntax.problems.some((problem) => problem.section === name);
  report(lineAt(source, section.start), `This block should begin with the line "${standard}".`, {
    fixes: () => (heading && isRemark ? [] : [safe('Write the heading', edit)]),
  });
}
