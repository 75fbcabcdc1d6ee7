import { slipCheck } from './slip-check';

export const mergeConflict = slipCheck({
  code: 'merge-conflict',
  summary: 'Git has left both versions of some lines in the file.',
  reason:
    'Only you can choose between them. Until then, those sentences are not checked, fixed, formatted or converted.',
  example: {
    wrong: '(s1b / bark-01\n<<<<<<< HEAD\n    :aspect activity)\n=======\n    :aspect habitual)\n>>>>>>> main',
    right: '(s1b / bark-01\n    :aspect habitual)',
  },
});
