import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sentenceStarts } from '../../../server/src/language/sentences';
import { tokenize } from '../../../server/src/language/tokenizer';
import { documentsOf, type Split } from './splits';
import { readXml, select } from './xml';

export interface SituationSentence {
  readonly document: string;
  readonly forms: readonly string[];
  /** By the index of a clause's main verb: `STATIC`, `EPISODIC` or `HABITUAL`, then `STATIVE` or `DYNAMIC`. */
  readonly clauses: ReadonlyMap<number, readonly [habituality: string, verbClass: string]>;
}

/** The sentences of the Situation Entities corpus that have a labelled clause. */
export function readSituations(data: string, split: Split): SituationSentence[] {
  const folder = join(data, 'sitent', 'annotated_corpus');
  return documentsOf('sitent', split).flatMap((name) => {
    const text = readFileSync(join(folder, 'raw_text', `${name}.txt`), 'utf8');
    const labels = readLabels(join(folder, 'annotations_xml', `${name}.xml`));
    return [...text.matchAll(/.+/g)].flatMap((line) => {
      const tokens = tokenize(line[0]);
      const starts = sentenceStarts(tokens.map((token) => token.text));
      return starts
        .map((start, at) => tokens.slice(start, starts[at + 1]))
        .map((sentence) => ({
          document: name,
          forms: sentence.map((token) => token.text),
          clauses: new Map(
            sentence.flatMap((token, index) => {
              const label = labels.get(`${line.index + token.start} ${token.text}`);
              return label ? [[index, label]] : [];
            }),
          ),
        }))
        .filter(({ clauses }) => clauses.size > 0);
    });
  });
}

/** By the verb's offset and form. */
function readLabels(path: string): Map<string, [string, string]> {
  const labels = new Map<string, [string, string]>();
  for (const segment of select(readXml(path), 'document/segment')) {
    const [verb] = select(segment, 'mainVerb');
    const { habituality = '', mainVerbAspectualClass = '' } = select(segment, 'annotation')[0]?.$ ?? {};
    if (/^(?:STATIC|EPISODIC|HABITUAL)$/.test(habituality) && /^(?:STATIVE|DYNAMIC)$/.test(mainVerbAspectualClass)) {
      labels.set(`${verb?.$?.begin} ${verb?._}`, [habituality, mainVerbAspectualClass]);
    }
  }
  return labels;
}
