import { ENGLISH } from '../language/identify';
import { isSpeechTag } from '../language/sentences';
import { oneLine, type ImportedText } from './imported';
import { UNSPACED, wordsOf } from './words';

const FINAL_MARK = /[\p{Sentence_Terminal}…:]["”’» )]*$/u;
const WIDEST_WRAP = 100;
const QUOTATION_MARK = /["“”„«»‹›「」『』‘’'‚]/g;
/** After a sentence's last mark: what closes it. French sets a closing guillemet off with a space. */
const CLOSING = /(?:[”’»›」』)\]]|["“‘'«‹](?![\p{L}\p{N}])|\s[»›](?!\S*[\p{L}\p{N}]))*/uy;
/** An initial, or the number of a list item, is no sentence and ends none. */
const UNFINISHED = /(?:(?:^|\s)(?!I\.)\p{Lu}|^\d+)\.$/u;

/** Each line is one sentence, with spaces between its words. */
export function importLines(source: string): ImportedText[] {
  return [{ sentences: linesOf(source).map((line) => ({ words: line.split(' ') })) }];
}

/** Running text in any language. */
export async function importText(source: string, language: string): Promise<ImportedText[]> {
  const { segment } = await import('../language/sentencex');
  const sentencesIn = (paragraph: string): string[] => {
    // The library never splits a quotation, however many sentences it has, so it is not shown the marks.
    const masked = paragraph.replace(QUOTATION_MARK, (mark, at: number) =>
      /\p{L}.\p{L}/u.test(paragraph.slice(at - 1, at + 2)) && !UNSPACED.test(paragraph[at - 1]!) ? mark : ' ',
    );
    let end = 0;
    const ends = (segment(language, masked) as string[]).map((piece) => {
      const bare = piece.trim();
      return (end = masked.indexOf(bare, end) + bare.length);
    });
    return cutAt(paragraph, ends, language);
  };
  const sentences = source
    .split(/\n\s*\n/)
    .flatMap(unwrap)
    .flatMap(sentencesIn)
    .map((text) => ({ text, words: wordsOf(text, language) }));
  return [{ sentences: sentences.filter(({ words }) => words.length) }];
}

function cutAt(paragraph: string, ends: readonly number[], language: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const bareEnd of ends.slice(0, -1)) {
    CLOSING.lastIndex = bareEnd;
    const end = bareEnd + CLOSING.exec(paragraph)![0].length;
    const [last, next] = [paragraph.slice(Math.max(start, end - 8), end).trim(), paragraph.slice(end, end + 60).trim()];
    const isTagged =
      end > bareEnd &&
      (/^[\p{Ll},]/u.test(next) || (language === ENGLISH && /[!?]/.test(last) && isSpeechTag(next.split(/\P{L}+/u))));
    const isOrdinal = /\d\.$/.test(last) && /^\p{Ll}/u.test(next);
    if (end <= start || isTagged || isOrdinal || UNFINISHED.test(last)) continue;
    sentences.push(paragraph.slice(start, end).trim());
    start = end;
  }
  return [...sentences, paragraph.slice(start).trim()];
}

function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => oneLine(line) || []);
}

/** A line stands alone, as a title does, unless it was only broken for width. */
function unwrap(paragraph: string): string[] {
  const lines = linesOf(paragraph);
  const widest = lines.reduce((most, line) => Math.max(most, line.length), 0);
  const endsSentence = (line: string): boolean => FINAL_MARK.test(line.slice(-12));
  const isProse = lines.some(endsSentence);
  const units: string[] = [];
  lines.forEach((line, at) => {
    const previous = lines[at - 1] ?? '.';
    const isUnspaced = UNSPACED.test(previous);
    const wasFull = widest <= WIDEST_WRAP && previous.length >= Math.max(0.8 * widest, isUnspaced ? 15 : 40);
    const carriesOn = isProse && !endsSentence(previous) && (wasFull || /^\p{Ll}/u.test(line));
    units.push(carriesOn ? `${units.pop()}${isUnspaced ? '' : ' '}${line}` : line);
  });
  return units;
}
