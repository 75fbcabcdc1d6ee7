import { SECTION_NAMES } from '../../syntax/tree';
import { lineStart } from '../../text/lines';
import type { Cursor } from '../cursor';
import { inAlignment, inDocumentGraph } from './document';
import { inGraph } from './graph';
import type { Completions, Typing } from './item';

export async function complete(cursor: Cursor): Promise<Completions | undefined> {
  const { source, syntax } = cursor.sentence;
  const { offset } = cursor;
  const line = source.slice(lineStart(source, offset), offset);
  const isInString = line.replace(/\\./g, '').split('"').length % 2 === 0;
  if (isInString || /(?:^|\s)#/.test(line)) return undefined;

  const typed = /:?[^\s()/:]*$/.exec(line)![0];
  const rest = /^[^\s()/:~]*/.exec(source.slice(offset))![0];
  const word = { start: offset - typed.length, end: offset + rest.length };
  const typing: Typing = { ...cursor, word, typed, before: source.slice(0, word.start).trimEnd() };

  const section = SECTION_NAMES.filter((name) => (syntax.sections[name]?.body.start ?? Infinity) <= offset)
    .sort((a, b) => syntax.sections[a]!.start - syntax.sections[b]!.start)
    .at(-1);
  if (section === 'alignment') return { span: word, items: inAlignment(typing) };
  if (section === 'document') return { span: word, items: inDocumentGraph(typing) };
  const startsGraph = !syntax.sections.graph && cursor.sentence.isSentence && line.trim() === typed;
  return section === 'graph' || startsGraph ? { span: word, items: await inGraph(typing) } : undefined;
}
