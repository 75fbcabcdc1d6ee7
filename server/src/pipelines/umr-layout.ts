import { formatText } from '../format/block';
import type { Sentence } from '../graph/sentence';
import { removeItem } from '../rewrite/layout';
import { Revision } from '../rewrite/change';
import { HEADINGS, printRanges, SEPARATOR } from '../syntax/print';
import type { Lexeme, SectionName } from '../syntax/tree';
import { applyEdits, remove } from '../text/edits';
import { encloses, textOf } from '../text/span';
import type { Alignment } from '../predict/alignment/aligner';

/** Fields that UMR has a line of its own for, and `decided`, which only an AMR file needs. */
const MOVED_FIELDS = new Set(['id', 'sent_id', 'snt', 'tok', 'decided']);

/** The token block: the sentence's id, number and words, and whatever else stood above the graph. */
export function printHeader(sentence: Sentence, number: number, words: readonly string[]): string {
  const { id, text, source } = sentence;
  const { comments, lines, strays } = sentence.syntax.header;
  const isRewritten = (label: string): boolean => ['Index', 'Words', 'Sentence'].includes(label);
  const header = [
    SEPARATOR,
    ...(id ? [`# meta-info :: sent_id = ${id}`] : []),
    `# :: snt${number}`,
    ...strays.map((line) => `# ${line.text}`),
    ...comments.flatMap((comment) => remainderOf(comment, sentence) ?? []),
    ...(words.length ? [`Index: ${words.map((_, at) => at + 1).join(' ')}`, `Words: ${words.join(' ')}`] : []),
    ...lines.filter(({ label }) => !isRewritten(label.text)).map((line) => textOf(source, line)),
    ...(text && text !== words.join(' ') ? [`Sentence: ${text}`] : []),
  ];
  return header.join('\n');
}

/** A comment without the fields that have moved. Nothing if those were all that it had. */
function remainderOf(comment: Lexeme, sentence: Sentence): string | undefined {
  const { fields, sentence: text } = sentence.syntax.header;
  const own = fields.filter(({ value }) => encloses(comment, value));
  if (!own.length) return text && encloses(comment, text) ? undefined : comment.text;
  // Of a repeated field only the first is read, so the others have not moved.
  const kept = own.filter(
    ({ key, value }) => !MOVED_FIELDS.has(key) || (key !== 'decided' && value !== sentence.field(key)),
  );
  if (kept.length === own.length && !own.some(({ key }) => MOVED_FIELDS.has(key))) return comment.text;
  const printed = kept.map(({ key, value }) =>
    `::${MOVED_FIELDS.has(key) ? 'other-' : ''}${key} ${value.text}`.trimEnd(),
  );
  return kept.length ? `# ${printed.join(' ')}` : undefined;
}

/** UMR allows comments only at the start of a block, so those in the graph are taken out, to be put there. */
export function withoutGraphComments(sentence: Sentence): { sentence: Sentence; comments: string[] } {
  const inGraph = ({ syntax }: Sentence): Lexeme[] =>
    syntax.comments.filter((comment) => syntax.sections.graph && encloses(syntax.sections.graph, comment));
  const comments = inGraph(sentence).map(({ text }) => text);
  const draft = new Revision(sentence);
  for (let left = comments.length; left > 0; left--)
    draft.apply([removeItem(draft.sentence, inGraph(draft.sentence).at(-1)!)]);
  return { sentence: draft.sentence, comments };
}

/** A converted sentence with its four blocks. `alignment` has the lines to add. */
export function printBlock(
  header: string,
  sentence: Sentence,
  comments: readonly string[],
  alignment: Alignment,
): string {
  const lines = Array.from(alignment, ([variable, positions]) => `${variable}: ${printRanges(positions)}`);
  const block = [
    header,
    HEADINGS.graph,
    ...comments,
    graphWithoutMarks(sentence),
    HEADINGS.alignment,
    bodyOf(sentence, 'alignment'),
    ...lines,
    HEADINGS.document,
    bodyOf(sentence, 'document'),
  ];
  return formatText(block.filter(Boolean).join('\n').normalize(), 'umr', { lineBreak: '\n' });
}

/** A sentence that cannot be converted gets the four blocks too, with its graph exactly as it was written. */
export function printCarriedOver(header: string, sentence: Sentence): string {
  const [tokens] = formatText(header.normalize(), 'umr', { lineBreak: '\n' }).split('\n\n');
  const blocks = (['graph', 'alignment', 'document'] as const).map((name) =>
    [HEADINGS[name], bodyOf(sentence, name)].filter(Boolean).join('\n'),
  );
  return `${[tokens, ...blocks].join('\n\n').replace(/\r\n?/g, '\n')}\n\n\n`;
}

function bodyOf({ source, syntax }: Sentence, name: SectionName): string {
  const section = syntax.sections[name];
  return section ? textOf(source, section.body).trim() : '';
}

function graphWithoutMarks({ source, top, nodes, edges }: Sentence): string {
  const atoms = [
    ...nodes.flatMap(({ tree }) => [tree.variable, tree.concept]),
    ...edges.flatMap(({ branch: { role, target } }) => [role, target?.kind === 'atom' ? target : undefined]),
  ];
  const cuts = atoms.flatMap((atom) => (atom?.mark ? [remove(atom.mark)] : []));
  return applyEdits(source.slice(0, top!.tree.end), cuts).slice(top!.tree.start);
}
