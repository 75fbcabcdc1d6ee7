import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document } from '../../../server/src/document/document';
import { readEwt } from '../../../models/training/data/treebanks';
import { askPython } from '../../peers/python';
import type { Inputs } from '../inputs';
import { printHeading, printRow, race, timingOf } from '../measure';

/** On all cores, in batches of like length. Loading the model is not timed. */
const BERT = `import torch
from transformers import AutoModel, AutoTokenizer
tokenizer = AutoTokenizer.from_pretrained("google-bert/bert-base-uncased")
model = AutoModel.from_pretrained("google-bert/bert-base-uncased").eval()
@torch.inference_mode()
def function(texts):
    texts = sorted(texts, key=lambda text: len(tokenizer.tokenize(text)))
    for start in range(0, len(texts), 32):
        model(**tokenizer(texts[start : start + 32], padding=True, return_tensors="pt"))
function(["Warm up."])`;

const SENTENCES = 1500;

export async function benchBert(inputs: Inputs, data: string, python: string): Promise<void> {
  const pass = (texts: string[]): number => {
    const milliseconds = 1000 * askPython(python, BERT, [texts]).seconds;
    printRow('one pass of BERT-base', timingOf([milliseconds]));
    return milliseconds;
  };

  printHeading(`${SENTENCES} sentences of web text`);
  const texts = readEwt(data, 'train')
    .slice(0, SENTENCES)
    .map(({ metadata }) => metadata.text ?? '');
  await race(['skeleton'], [inputs.written('web.txt', texts.join('\n'))], pass(texts), 8);

  printHeading('The Little Prince, against two passes');
  const amrs = join(data, 'AMR-World', 'little-prince-chapters-1-9.amr');
  const { blocks } = new Document(readFileSync(amrs, 'utf8'), 'amr');
  await race(
    ['roles', '--format', 'json'],
    [amrs],
    2 * pass(blocks.flatMap(({ sentence }) => sentence.text ?? [])),
    10,
  );
}
